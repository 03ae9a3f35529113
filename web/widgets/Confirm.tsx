import { type ReactNode, useId, useRef } from 'react';

interface Props {
  /** The button that asks. */
  children: ReactNode;
  question: string;
  detail: string;
  verb: string;
  onConfirm: () => void;
}

export function Confirm({ children, question, detail, verb, onConfirm }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  return (
    <>
      <button type="button" className="danger" onClick={() => dialog.current?.showModal()}>
        {children}
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <form method="dialog" className="stack">
          <h2 id={id}>{question}</h2>
          <p>{detail}</p>
          <div className="row">
            <button type="submit">Cancel</button>
            <button type="submit" className="danger" onClick={onConfirm}>
              {verb}
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
