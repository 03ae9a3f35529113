// Where a rook belongs: on the seventh rank, behind a passed pawn, or between a pawn and the king.

import { between } from 'chessops/attacks';
import type { Square } from 'chessops/types';
import { opposite, squareFile } from 'chessops/util';
import { filesApart, isPassed, rankFor } from '../pawns.ts';
import { isForcing, type Ply } from '../ply.ts';
import type { Angle, Detector } from './idea.ts';

/** In plies. What the other line does as soon makes no difference between them. */
const SOON = 6;

/** The side's first move, if that is a quiet one that does something which the other line does not. */
function postedBy({ facts, line, other, first, side }: Angle, does: (ply: Ply) => boolean): Ply | undefined {
  const ply = line[first];
  if (ply?.role !== 'rook' || isForcing(ply) || facts.played.before.board.queen.nonEmpty() || !does(ply))
    return undefined;
  return other.slice(0, SOON).some((each) => each.before.turn === side && each.role === 'rook' && does(each))
    ? undefined
    : ply;
}

export const seventhRank: Detector = (angle) => {
  const { side, line } = angle;
  const isOnSeventh = (square: Square) => rankFor(side, square) === 7;
  const ply = postedBy(angle, ({ move }) => isOnSeventh(move.to) && !isOnSeventh(move.from));
  const last = line
    .slice(0, SOON)
    .findIndex(({ move, captured }) => move.from === ply?.move.to && captured === 'pawn' && isOnSeventh(move.to));
  return last < 0 ? undefined : { kind: 'seventhRank', last };
};

/** Whether a move brings a rook behind a pawn of either side. */
export function isBehind({ role, move, after: { board } }: Ply, pawn: Square): boolean {
  const owner = board.getColor(pawn);
  if (!owner || role !== 'rook' || filesApart(move.to, pawn) > 0 || filesApart(move.from, pawn) === 0) return false;
  return rankFor(owner, move.to) < rankFor(owner, pawn) && !between(move.to, pawn).intersects(board.occupied);
}

const passersAfter = ({ after: { board } }: Ply): Square[] => [...board.pawn].filter((pawn) => isPassed(board, pawn));

export const rookBehind: Detector = (angle) => {
  const pawnBefore = (ply: Ply) =>
    passersAfter(ply).find(
      (pawn) => isBehind(ply, pawn) && rankFor(ply.after.board.getColor(pawn) ?? 'white', pawn) >= 5,
    );
  const ply = postedBy(angle, (each) => pawnBefore(each) !== undefined);
  const pawn = ply && pawnBefore(ply);
  const stays = !angle.line.slice(angle.first + 1, angle.first + 3).some(({ move }) => move.from === ply?.move.to);
  return pawn === undefined || !stays ? undefined : { kind: 'rookBehind', pawn, last: angle.first };
};

export const cutOff: Detector = (angle) => {
  const { side, line, other, facts } = angle;
  const { board } = facts.played.before;
  const pawn = board.pawn.singleSquare();
  if (pawn === undefined || board.rook.size() + 3 < board.occupied.size()) return undefined;
  const gapAfter = ({ after }: Ply, square: Square) =>
    squareFile(after.board.kingOf(opposite(side)) ?? 0) - squareFile(square);
  const ply = postedBy(angle, (each) => {
    const { from, to } = each.move;
    return (
      filesApart(from, to) > 0 &&
      Math.abs(gapAfter(each, to)) === 1 &&
      gapAfter(each, to) * (squareFile(to) - squareFile(pawn)) > 0
    );
  });
  if (!ply) return undefined;
  const crosses = (each: Ply) => gapAfter(each, ply.move.to) * gapAfter(ply, ply.move.to) <= 0;
  return !line.slice(angle.first).some(crosses) && other.some(crosses)
    ? { kind: 'cutOff', pawn, last: angle.first }
    : undefined;
};
