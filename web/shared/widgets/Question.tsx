import { type ReactNode, useId } from 'react';

interface Props {
  question: string;
  detail: string;
  /** The answers, as submit buttons. "Cancel" comes before them. */
  children: ReactNode;
  onClose: () => void;
}

const open = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** Asks for as long as it is on the page. */
export function Question({ question, detail, children, onClose }: Props) {
  const id = useId();
  return (
    <dialog ref={open} aria-labelledby={id} onClose={onClose}>
      <form method="dialog" className="stack">
        <h2 id={id}>{question}</h2>
        <p>{detail}</p>
        <div className="row">
          <button type="submit">Cancel</button>
          {children}
        </div>
      </form>
    </dialog>
  );
}
