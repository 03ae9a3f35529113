import type { ReactNode } from 'react';

interface Props {
  name: string;
  shortcut: string;
  className?: string;
  act: (() => void) | undefined;
  children: ReactNode;
}

/** Never `disabled`, which would drop the keyboard's focus at the end of the game. */
export const StepButton = ({ name, shortcut, className, act, children }: Props) => (
  <button
    type="button"
    className={className}
    aria-label={name}
    title={`${name} (${shortcut.replace('Arrow', '')} key)`}
    aria-keyshortcuts={shortcut}
    aria-disabled={!act}
    onClick={act}
  >
    {children}
  </button>
);
