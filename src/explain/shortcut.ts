// An engine is in no hurry to take what cannot get away. Its waiting moves hide the point from a reader.

import { at } from '../at.ts';
import { gainOf, newTargets } from './exchange.ts';
import { balanceOf, everyOther, makePly, type Ply, worthOf } from './ply.ts';

/** In plies. */
const [LATEST_WAIT, HORIZON] = [4, 12];

const attacksPiece = (ply: Ply): boolean => newTargets(ply).some((square) => !ply.after.board.pawn.has(square));

/**
 * Where a line wins material for its first mover only after waiting: its start, and then the blow in place of the wait.
 * The first `kept` plies are not changed.
 */
export function shortcutIn(line: readonly Ply[], kept: number): Ply[] | undefined {
  const plies = line.slice(0, HORIZON);

  const wait = plies.findIndex(
    (ply, index) =>
      index % 2 === 0 && index >= kept && worthOf(ply) === 0 && !ply.before.isCheck() && !ply.after.isCheck(),
  );
  const position = plies[wait]?.before;
  if (!position || wait > LATEST_WAIT || balanceOf(plies) <= Math.max(0, balanceOf(plies.slice(0, wait))))
    return undefined;
  const sooner = everyOther(plies.slice(wait + 2))
    .filter(({ move, role }) => position.isLegal(move) && position.board.getRole(move.from) === role)
    .map(({ move }) => makePly(position, move));
  const isWait = !attacksPiece(at(plies, wait));
  const blow =
    sooner.find((ply) => gainOf(ply) > 0) ?? sooner.find((ply) => isWait && gainOf(ply) === 0 && attacksPiece(ply));
  return blow && [...plies.slice(0, wait), blow];
}
