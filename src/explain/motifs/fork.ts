import { at } from '../../at.ts';
import { listOf } from '../../wording.ts';
import { isDefended, isLoose, nameAt, targetsOf, VALUES, valueAt } from '../board.ts';
import { takesPiece } from '../ply.ts';
import type { MotifEntry } from './entry.ts';

export const fork: MotifEntry<'fork'> = {
  name: 'fork',
  code: 3,
  habit: 'allow forks',
  advice:
    'Keep your pieces defended, and look for a square from which a knight, pawn or queen would attack two of them.',
  detect({ plies, mates }, index) {
    const { after, move, role } = at(plies, index);
    if (mates || role === 'king') return undefined;
    const targets = [...targetsOf(after, move.to).diff(after.board.pawn)]
      .filter(
        (target) =>
          valueAt(after, target) > valueAt(after, move.to) ||
          (!isDefended(after, target, after.turn) && !targetsOf(after, target).has(move.to)),
      )
      .sort((a, b) => valueAt(after, b) - valueAt(after, a));
    const [reply, capture] = [plies[index + 1], plies[index + 2]];
    // The only way out may be to give something dearer for the forking piece.
    const isPaidFor = reply?.move.to === move.to && capture?.move.to === move.to && VALUES[reply.role] > VALUES[role];
    const winsTarget = plies.some(
      (later, step) => step > index && (step - index) % 2 === 0 && takesPiece(later) && targets.includes(later.move.to),
    );
    const sellsTarget =
      reply !== undefined &&
      targets.includes(reply.move.from) &&
      takesPiece(capture) &&
      capture.move.to === reply.move.to;
    if (
      targets.length < 2 ||
      !(isPaidFor || (sellsTarget && !isLoose(after, move.to)) || (winsTarget && reply?.move.to !== move.to))
    )
      return undefined;
    return {
      clause: `forking ${listOf(targets.map((target) => nameAt(after, target)))}`,
      attacks: targets.map((target) => [move.to, target]),
    };
  },
};
