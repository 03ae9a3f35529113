// An engine is in no hurry to take what cannot get away. Its waiting moves hide the point from a reader.

import { gainOf, newTargets } from './exchange.ts';
import { LEAST_PIECE_GAIN } from './play-out.ts';
import { balanceOf, everyOther, isForcing, makePly, type Ply } from './ply.ts';

/** In plies. */
const [WAITS, HORIZON] = [[0, 2, 4], 12];

const attacksPiece = (ply: Ply): boolean => newTargets(ply).some((square) => !ply.after.board.pawn.has(square));

/** A later move of the side to move that would do more if it were played at once. */
function blowIn([wait, , ...rest]: readonly Ply[]): Ply | undefined {
  if (!wait || wait.before.isCheck()) return undefined;
  const { before } = wait;
  const sooner = everyOther(rest)
    .filter(({ move, role }) => before.isLegal(move) && before.board.getRole(move.from) === role)
    .map(({ move }) => makePly(before, move));
  if (isForcing(wait)) return sooner.find((ply) => gainOf(ply) >= Math.max(0, gainOf(wait)) + LEAST_PIECE_GAIN);
  return (
    sooner.find((ply) => gainOf(ply) > 0) ??
    sooner.find((ply) => !attacksPiece(wait) && gainOf(ply) === 0 && attacksPiece(ply))
  );
}

/**
 * Where a line wins material for its first mover only after waiting: its start, and then the blow in place of the wait.
 * The first `kept` plies are not changed.
 */
export function shortcutIn(line: readonly Ply[], kept: number): Ply[] | undefined {
  const plies = line.slice(0, HORIZON);
  for (const index of WAITS.filter((each) => each >= kept)) {
    const start = plies.slice(0, index);
    const blow = balanceOf(plies) > Math.max(0, balanceOf(start)) ? blowIn(plies.slice(index)) : undefined;
    if (blow) return [...start, blow];
  }
  return undefined;
}
