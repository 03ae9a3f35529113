import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Icon } from '../widgets/Icon.tsx';

/** The pages that are seldom needed. On a narrow screen they are simply part of the menu. */
export function MoreMenu({ isCurrent, children }: { isCurrent: boolean; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const links = useRef<HTMLDivElement>(null);
  const id = useId();
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    const isIn = (part: HTMLElement | null, { target }: Event) => target instanceof Node && part?.contains(target);
    const closeToButton = () => {
      setOpen(false);
      button.current?.focus();
    };
    const onClick = (event: Event) =>
      isIn(links.current, event) ? closeToButton() : isIn(button.current, event) || setOpen(false);
    const onFocus = (event: Event) => isIn(links.current, event) || isIn(button.current, event) || setOpen(false);
    addEventListener('click', onClick, { signal });
    addEventListener('focusin', onFocus, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && closeToButton(), { signal });
    return () => listening.abort();
  }, [isOpen]);
  return (
    <div className="more-pages">
      <button
        ref={button}
        type="button"
        aria-expanded={isOpen}
        aria-controls={id}
        aria-current={isCurrent || undefined}
        onClick={() => setOpen(!isOpen)}
      >
        More <Icon name="forward" />
      </button>
      <div ref={links} id={id}>
        {children}
      </div>
    </div>
  );
}
