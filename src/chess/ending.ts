import { type Chess, equalsIgnoreMoves } from 'chessops/chess';
import { at } from '../at.ts';
import type { Result } from './game.ts';

export type Ending = 'checkmate' | 'stalemate' | 'insufficient material' | 'repetition' | 'fifty-move rule';

const FIFTY_MOVES_IN_PLIES = 100;

/** How the rules of chess have finished each position, if they have. */
export function endingsOf(positions: readonly Chess[], result: Result): (Ending | null)[] {
  return positions.map((position, ply) => {
    if (ply === positions.length - 1) return finalEnding(positions, result);
    return position.isInsufficientMaterial() ? 'insufficient material' : null;
  });
}

export function finalEnding(positions: readonly Chess[], result: Result): Ending | null {
  const last = at(positions, positions.length - 1);
  if (!last.hasDests()) return last.isCheck() ? 'checkmate' : 'stalemate';
  if (last.isInsufficientMaterial()) return 'insufficient material';
  // These two must be claimed: a game that somebody won did not end by them.
  if (result === '1-0' || result === '0-1') return null;
  if (last.halfmoves >= FIFTY_MOVES_IN_PLIES) return 'fifty-move rule';
  const reversible = positions.slice(-last.halfmoves - 1);
  return reversible.filter((position) => equalsIgnoreMoves(position, last)).length >= 3 ? 'repetition' : null;
}
