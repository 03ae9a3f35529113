import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { passed } from '../chess/position.ts';
import { attackersOf, isLoose, targetsOf, valueAt } from './board.ts';
import { makePly, type Ply, worthOf } from './ply.ts';

/** Of a capture on the square that is moved to. */
function leavesKingSafe(position: Chess, from: Square, to: Square): boolean {
  const { board, turn } = position;
  const king = board.king.has(from) ? to : board.kingOf(turn);
  if (king === undefined) return true;
  return position.kingAttackers(king, opposite(turn), board.occupied.without(from)).without(to).isEmpty();
}

/** By the side to move. Only legal captures count, so a pinned piece takes nothing. */
export function cheapestCapture(position: Chess, to: Square): Ply | undefined {
  if (!position.board.has(to) || position.board[position.turn].has(to)) return undefined;
  let from: Square | undefined;
  let attackers = attackersOf(position, to, position.turn);
  for (let square = attackers.first(); square !== undefined; square = attackers.first()) {
    const isCheaper = from === undefined || valueAt(position, square) < valueAt(position, from);
    if (isCheaper && leavesKingSafe(position, square, to)) from = square;
    attackers = attackers.withoutFirst();
  }
  if (from === undefined) return undefined;
  const promotes = position.board.pawn.has(from) && SquareSet.backranks().has(to);
  return makePly(position, promotes ? { from, to, promotion: 'queen' } : { from, to });
}

/** In pawns: what the side to move wins by taking on a square, if both sides stop when it suits them. */
function exchangeOn(position: Chess, square: Square): number {
  const capture = cheapestCapture(position, square);
  return capture ? Math.max(0, gainOf(capture)) : 0;
}

/** What a move takes, less what is then won on its square. */
export const gainOf = (ply: Ply): number => worthOf(ply) - exchangeOn(ply.after, ply.move.to);

/** In pawns, for the side to move. */
export const mostToWin = (position: Chess): number =>
  Math.max(
    0,
    ...[...position.board.occupied.diff(position.board[position.turn]).diff(position.board.king)].map((square) =>
      exchangeOn(position, square),
    ),
  );

/** Whether the piece on a square could be won if its owner did nothing. */
export function isEnPrise(position: Chess, square: Square): boolean {
  if (position.board.king.has(square)) return false;
  if (!position.board[position.turn].has(square)) return exchangeOn(position, square) > 0;
  if (attackersOf(position, square, opposite(position.turn)).isEmpty()) return false;
  return position.isCheck() ? isLoose(position, square) : exchangeOn(passed(position), square) > 0;
}

/** The pieces that a move puts in danger, the dearest first. A check counts. */
export function newTargets({ before, after, move }: Ply): Square[] {
  return [...targetsOf(after, move.to)]
    .filter((square) => after.board.king.has(square) || (isEnPrise(after, square) && !isEnPrise(before, square)))
    .sort((a, b) => valueAt(after, b) - valueAt(after, a));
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
