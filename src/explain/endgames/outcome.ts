import type { Chess } from 'chessops/chess';
import type { Color } from 'chessops/types';
import { cappedCp, type Score } from '../../chess/score.ts';
import { hasThreeMenAtMost, pliesToMate, strongerIn } from '../../chess/three-men.ts';
import type { Facts } from '../facts.ts';
import { WON_CP } from '../standing.ts';

export type Outcome = 'won' | 'drawn' | 'lost';

const DRAWN_CP = 40;
/** With more, a level score promises a fight and not a draw. */
const MOST_PIECES_IN_A_DRAW = 2;

export const piecesIn = ({ board }: Chess): number => board.occupied.size() - board.pawn.size() - 2;

export function exactOutcome(position: Chess, color: Color): Outcome {
  if (pliesToMate(position) === Number.POSITIVE_INFINITY) return 'drawn';
  return strongerIn(position) === color ? 'won' : 'lost';
}

/** `score` is as `color` sees it. Undefined where it leaves the result open. */
export function outcomeOf(position: Chess, color: Color, score: Score): Outcome | undefined {
  const cp = cappedCp(score);
  // A score of 0 may come of a repetition or the fifty moves, which the table does not know of.
  if (hasThreeMenAtMost(position) && cp !== 0) return exactOutcome(position, color);
  if (Math.abs(cp) >= WON_CP) return cp > 0 ? 'won' : 'lost';
  return Math.abs(cp) <= DRAWN_CP && piecesIn(position) <= MOST_PIECES_IN_A_DRAW ? 'drawn' : undefined;
}

/** For the mover, with best play and after the move played. */
export const outcomesOf = ({ step, played }: Facts): [Outcome | undefined, Outcome | undefined] => [
  outcomeOf(played.before, step.color, step.before),
  outcomeOf(played.after, step.color, step.after),
];

/** Only where both results are clear, and the move makes it worse. */
export function resultChangeIn(facts: Facts): { from: Outcome; to: Outcome } | undefined {
  const [from, to] = outcomesOf(facts);
  return from && to && from !== to && from !== 'lost' && to !== 'won' ? { from, to } : undefined;
}
