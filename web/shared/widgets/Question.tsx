import type { ReactNode, SubmitEvent } from 'react';
import { Dialog } from './Dialog.tsx';

interface Props {
  question: string;
  detail: string;
  /** The answers, as submit buttons. "Cancel" comes before them. */
  children: ReactNode;
  onClose: () => void;
}

/** Asks for as long as it is on the page. */
export function Question({ question, detail, children, onClose }: Props) {
  const answered = (event: SubmitEvent) => {
    event.preventDefault();
    // React would pass it on to a form that the question was asked from.
    event.stopPropagation();
    onClose();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{detail}</p>
      <form className="row" onSubmit={answered}>
        <button type="submit">Cancel</button>
        {children}
      </form>
    </Dialog>
  );
}
