import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { passed } from '../chess/position.ts';
import { attackersOf, isLoose, valueAt } from './board.ts';
import { makePly, type Ply, worthOf } from './ply.ts';

/** By the side to move. Only legal captures count, so a pinned piece takes nothing. */
export function cheapestCapture(position: Chess, to: Square): Ply | undefined {
  if (!position.board.has(to) || position.board[position.turn].has(to)) return undefined;
  const from = [...attackersOf(position, to, position.turn)]
    .sort((a, b) => valueAt(position, a) - valueAt(position, b))
    .find((square) => position.dests(square).has(to));
  if (from === undefined) return undefined;
  const promotes = position.board.pawn.has(from) && SquareSet.backranks().has(to);
  return makePly(position, promotes ? { from, to, promotion: 'queen' } : { from, to });
}

/** In pawns: what the side to move wins by taking on a square, if both sides stop when it suits them. */
export function exchangeOn(position: Chess, square: Square): number {
  const capture = cheapestCapture(position, square);
  return capture ? Math.max(0, gainOf(capture)) : 0;
}

/** What a move takes, less what is then won on its square. */
export const gainOf = (ply: Ply): number => worthOf(ply) - exchangeOn(ply.after, ply.move.to);

/** Whether the piece on a square could be won if its owner did nothing. */
export function isEnPrise(position: Chess, square: Square): boolean {
  if (position.board.king.has(square)) return false;
  if (!position.board[position.turn].has(square)) return exchangeOn(position, square) > 0;
  return position.isCheck() ? isLoose(position, square) : exchangeOn(passed(position), square) > 0;
}

/** An engine's line can stop in the middle of an exchange. */
export function withExchangeFinished(line: readonly Ply[]): Ply[] {
  const plies = [...line];
  for (let last = plies.at(-1); last && worthOf(last) > 0; last = plies.at(-1)) {
    const recapture = cheapestCapture(last.after, last.move.to);
    if (!recapture || gainOf(recapture) <= 0) break;
    plies.push(recapture);
  }
  return plies;
}
