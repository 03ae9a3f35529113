import type { Square } from 'chessops/types';
import { at } from '../../at.ts';
import { isDefended, isLoose, manAt, targetsOf, VALUES, valueAt } from '../board.ts';
import { isLast, type PlayOut } from '../play-out.ts';
import { type Ply, takesPiece } from '../ply.ts';
import type { MotifEntry } from './entry.ts';
import { captureOf } from './fate.ts';

/** The pieces that the moved one threatens, the dearest first: those worth more, and those that it could take for free. */
function prongsOf({ after, move }: Ply): Square[] {
  const isFree = (target: Square) => !isDefended(after, target, after.turn) && !targetsOf(after, target).has(move.to);
  return [...targetsOf(after, move.to).diff(after.board.pawn)]
    .filter((target) => valueAt(after, target) > valueAt(after, move.to) || isFree(target))
    .sort((a, b) => valueAt(after, b) - valueAt(after, a));
}

/** Whether the line gets something for the fork. */
function pays(line: PlayOut, index: number, targets: readonly Square[]): boolean {
  const { after, move, role } = at(line.plies, index);
  const [reply, next] = [...line.plies.slice(index + 1), ...line.rest];
  if (!reply || !next) return false;
  // The only way out may be to give something dearer for the forking piece.
  if (reply.move.to === move.to) return next.move.to === move.to && VALUES[reply.role] > VALUES[role];
  // A capture that forks is the line's point already, and goes on to win more.
  if (isLast(line, index)) return takesPiece(next) && next.move.from === move.to && targets.includes(next.move.to);
  // A piece is thrown in the way, or sold for a check.
  const isGivenUp = takesPiece(next) && next.move.to === reply.move.to && !isLoose(after, move.to);
  return isGivenUp || targets.some((target) => captureOf(line.plies, index, target)?.move.to === target);
}

export const fork: MotifEntry<'fork'> = {
  name: 'fork',
  code: 3,
  habit: { you: 'allow forks', other: 'allows forks' },
  advice:
    'Keep your pieces defended, and look for a square from which a knight, pawn or queen would attack two of them.',
  detect(line, index) {
    const ply = at(line.plies, index);
    if (line.mates || ply.role === 'king') return undefined;
    const targets = prongsOf(ply);
    if (targets.length < 2 || !pays(line, index, targets)) return undefined;
    return { mechanism: { kind: 'fork', targets: targets.map((target) => manAt(ply.after, target)) } };
  },
};
