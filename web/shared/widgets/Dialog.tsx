import { Dialog as Base } from '@base-ui/react/dialog';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** Escape, or a press outside it. */
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is on the page. On a phone it rises from the bottom. */
export const Dialog = ({ title, onClose, children }: Props) => (
  <Base.Root open onOpenChange={() => onClose()}>
    <Base.Portal>
      <Base.Backdrop className="veil" />
      <Base.Popup className="dialog stack">
        <Base.Title>{title}</Base.Title>
        {children}
      </Base.Popup>
    </Base.Portal>
  </Base.Root>
);
