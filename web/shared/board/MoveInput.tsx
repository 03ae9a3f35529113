import { type KeyboardEvent, type SubmitEvent, useState } from 'react';
import { AS_TYPED } from '../widgets/Field.tsx';
import { readTypedMove } from './typed-move.ts';
import type { MoveEntry } from './use-move-entry.ts';

/** The keyboard's way to play a move. */
export function MoveInput({ entry: { fen, isOpen, play } }: { entry: MoveEntry }) {
  const [draft, setDraft] = useState({ fen, text: '', fault: '' });
  const write = (text: string, fault = '') => setDraft({ fen, text, fault });
  // What was typed, and what was wrong with it, belong to one position.
  if (draft.fen !== fen) write('');
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (!isOpen || draft.text.trim() === '') return;
    const typed = readTypedMove(fen, draft.text);
    if ('fault' in typed) return write(draft.text, typed.fault);
    write('');
    play(typed.uci);
  };
  const leaveOnEscape = (event: KeyboardEvent<HTMLInputElement>) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    write('');
    event.currentTarget.blur();
  };
  return (
    <form className="row move-input" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder="Type a move"
        size={11}
        {...AS_TYPED}
        readOnly={!isOpen}
        value={draft.text}
        onChange={(event) => write(event.target.value)}
        onKeyDown={leaveOnEscape}
      />
      {draft.fault && (
        <span className="blunder" role="alert">
          {draft.fault}
        </span>
      )}
    </form>
  );
}
