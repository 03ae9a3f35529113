import type { Square } from 'chessops/types';
import type { Ply } from '../ply.ts';

/** The attacker's capture of the piece that stands on `square` after the move at `index`, wherever it goes first. */
export function captureOf(plies: readonly Ply[], index: number, square: Square): Ply | undefined {
  let standing = square;
  for (const [step, ply] of plies.slice(index + 1).entries()) {
    const isOwners = step % 2 === 0;
    if (isOwners && ply.move.from === standing) standing = ply.move.to;
    if (!isOwners && ply.move.to === standing) return ply.captured && ply;
  }
  return undefined;
}
