import { makeUci } from 'chessops/util';
import { type SubmitEvent, useState } from 'react';
import { startPosition } from '../../src/chess/position.ts';
import { readLine } from '../../src/pgn/moves.ts';

/** The keyboard's way to play a move. */
export function MoveInput({ fen, onMove }: { fen: string; onMove: (uci: string) => void }) {
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const line = readLine(startPosition(fen), [text.trim()]);
    if ('fault' in line)
      return setFault(
        line.fault === 'ambiguous' ? 'More than one piece can do that.' : 'That is not a legal move here.',
      );
    setText('');
    setFault('');
    for (const move of line.moves) onMove(makeUci(move));
  };
  return (
    <form className="row" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder="Type a move"
        size={11}
        autoComplete="off"
        autoCapitalize="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {fault && (
        <span className="blunder" role="alert">
          {fault}
        </span>
      )}
    </form>
  );
}
