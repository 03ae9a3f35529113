import type { ReactNode } from 'react';
import { useShown } from '../../shell/params.ts';

interface Props {
  /** What the address calls it. No other on the page has this name, and it has no comma. */
  name: string;
  summary: ReactNode;
  className?: string;
  onOpen?: (fold: HTMLElement) => void;
  children: ReactNode;
}

/** A part that opens, and is still open after Back or a reload. */
export function Fold({ name, summary, className, onOpen, children }: Props) {
  const [isOpen, show] = useShown(name);
  return (
    <details
      className={className}
      open={isOpen}
      onToggle={({ currentTarget: fold }) => {
        if (fold.open === isOpen) return;
        show(fold.open);
        if (fold.open) onOpen?.(fold);
      }}
    >
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
