import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { numbered } from '../../../src/chess/notation.ts';
import { advisedMove, type ShownMove } from '../../../src/history/moments.ts';
import { useParams } from '../../shell/params.ts';
import { CheckSign, useChecking } from '../coaching/Checked.tsx';
import { Prose } from '../widgets/Prose.tsx';
import { Board } from './Board.tsx';
import { arrow, type Shape } from './shapes.ts';

/** The better move is advice, so it is drawn and named only once it has been checked. */
export const errorShapes = ({ uci, bestUci, isChecked }: ShownMove): Shape[] => [
  ...arrow('played', uci),
  ...arrow('better', isChecked ? bestUci : null),
];

/** To follow the wrong move's name. */
export const betterInBrief = ({ best, isChecked }: ShownMove): string =>
  isChecked ? (best ? `, better ${best}` : ', no real error') : '';

/** A wrong move in red and the better one in green. It opens the game at that move. */
export function Thumbnail({ move: given, children }: { move: ShownMove; children: ReactNode }) {
  const { to } = useParams();
  const {
    ref,
    state,
    advice: [advice],
  } = useChecking([given]);
  const move = advice ? advisedMove(given, advice) : given;
  return (
    <Link ref={ref} className="thumbnail" href={to(`/games/${move.gameId}`, { ply: move.ply + 1 })}>
      <Board small fen={move.fen} orientation={move.color} shapes={errorShapes(move)} />
      <span>
        <b className="unbroken">{numbered(move, move.san)}</b>
        <Prose>{betterInBrief(move)}</Prose>
        {state !== 'checked' && <CheckSign state={state} />}
      </span>
      <span className="quiet">{children}</span>
    </Link>
  );
}
