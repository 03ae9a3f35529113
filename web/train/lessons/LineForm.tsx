import { type ReactNode, type SubmitEvent, useState } from 'react';
import { Field } from '../../shared/widgets/Field.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { useShelfChange } from './use-shelf.ts';

interface Props<Reply> {
  label: string;
  verb: string;
  initial?: string;
  send: (text: string) => Promise<Reply>;
  onDone: (reply: Reply) => void;
  /** More buttons. */
  children?: ReactNode;
}

/** One line of text and its button. The text stays until it has been taken. */
export function LineForm<Reply>({ label, verb, initial, send, onDone, children }: Props<Reply>) {
  const [text, setText] = useState(initial ?? '');
  const { mutate, isPending, error } = useShelfChange(send);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isPending) return;
    mutate(text, {
      onSuccess(reply) {
        setText('');
        onDone(reply);
      },
    });
  }
  return (
    <form className="stack line-form" onSubmit={submit}>
      <div className="row fields">
        <Field
          label={label}
          required
          autoFocus={initial !== undefined}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit">{verb}</button>
        {children}
      </div>
      <ErrorNote error={error} />
    </form>
  );
}
