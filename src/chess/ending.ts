import { type Chess, equalsIgnoreMoves } from 'chessops/chess';
import { at } from '../at.ts';
import type { Result } from './game.ts';

export type Ending = 'checkmate' | 'stalemate' | 'insufficient material' | 'repetition' | 'fifty-move rule';

export const FIFTY_MOVES_IN_PLIES = 100;
/** No position can stand for the third time any sooner. */
const LEAST_PLIES_TO_REPEAT = 8;

/** How the rules of chess have finished each position, if they have. */
export function endingsOf(positions: readonly Chess[], result: Result): (Ending | null)[] {
  return positions.map((position, ply) => {
    if (ply === positions.length - 1) return finalEnding(positions, result);
    return position.isInsufficientMaterial() ? 'insufficient material' : null;
  });
}

function finalEnding(positions: readonly Chess[], result: Result): Ending | null {
  const last = at(positions, positions.length - 1);
  // A game that somebody won did not end by a claim of a draw.
  return forcedEnding(last) ?? (result === '1-0' || result === '0-1' ? null : claimableDraw(last, () => positions));
}

/** The endings that nobody has to claim. */
export function forcedEnding(position: Chess): Ending | null {
  if (!position.hasDests()) return position.isCheck() ? 'checkmate' : 'stalemate';
  return position.isInsufficientMaterial() ? 'insufficient material' : null;
}

/** `positions` are the game's, up to and with the last. They are seldom needed. */
export function claimableDraw(last: Chess, positions: () => readonly Chess[]): Ending | null {
  if (last.halfmoves >= FIFTY_MOVES_IN_PLIES) return 'fifty-move rule';
  if (last.halfmoves < LEAST_PLIES_TO_REPEAT) return null;
  const reversible = positions().slice(-last.halfmoves - 1);
  return reversible.filter((position) => equalsIgnoreMoves(position, last)).length >= 3 ? 'repetition' : null;
}

/** The endings that the board does not show. */
type OffBoard = 'resignation' | 'time' | 'abandoned' | 'agreement' | 'adjudication' | 'rules infraction';
export type GameEnding = Ending | OffBoard;
