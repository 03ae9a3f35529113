// Errors that leave a piece, a pawn or a square worse off for a long time.

import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { phaseOf } from '../../chess/phase.ts';
import { attackersOf, manAt } from '../board.ts';
import { gainOf, isEnPrise, newTargets } from '../exchange.ts';
import { filesApart, rankFor } from '../pawns.ts';
import { isCastling, makePly, type Ply } from '../ply.ts';
import type { Purpose } from '../purpose.ts';
import { type Attempt, does, isAmong, isThreat, type QuietDetector, sequelIn, telling } from './contrast.ts';
import { neglectOf } from './material.ts';
import type { Reason } from './reason.ts';

/** Whether a reply could still be played after the better move, but would now just lose material. */
export function isStoppedBy(reply: Ply, { after, move }: Ply): boolean {
  if (after.isCheck() || reply.move.to === move.to || !after.isLegal(reply.move)) return false;
  return gainOf(makePly(after, reply.move)) < Math.min(0, gainOf(reply));
}

export const gaveUpSquare: QuietDetector = ({ facts, reply, better, theirs, mover }) => {
  const square = reply.move.to;
  const slip = neglectOf(facts, square);
  const staysGuarded = isStoppedBy(reply, better) || attackersOf(facts.played.after, square, mover).isEmpty();
  if (slip?.kind !== 'leftSquare' || isCastling(reply) || !staysGuarded || isAmong(reply, theirs.otherwise))
    return undefined;
  const told = telling(theirs, theirs.stroke(0), sequelIn(theirs));
  return told.strokes?.length || rankFor(mover, square) <= 4
    ? { cause: 'gaveUpSquare', about: 'refutation', slip, ...told }
    : undefined;
};

/** The piece is attacked where it has gone, at once or soon by a pawn, and has to move again. */
export const chased: QuietDetector = ({ facts: { played }, theirs }) => {
  const { after, move, role } = played;
  const left = theirs.plies.slice(0, 6).findIndex((ply) => ply.move.from === move.to || ply.move.to === move.to);
  const [chase, flight] = [theirs.plies[left - 1], theirs.plies[left]];
  if (role === 'pawn' || role === 'king' || !chase || left % 2 === 0 || flight?.captured) return undefined;
  const isChase = isThreat(chase) && newTargets(chase)[0] === move.to && (left === 1 || chase.role === 'pawn');
  if (!isChase || isAmong(chase, theirs.otherwise.slice(0, left))) return undefined;
  const told = telling(theirs, theirs.stroke(left >> 1), left === 1 && sequelIn(theirs));
  return { cause: 'lostTime', about: 'refutation', slip: { kind: 'chased', man: manAt(after, move.to) }, ...told };
};

/** A knight or bishop moves again, to no purpose, while two others are still at home. */
export const movedAgain: QuietDetector = ({ facts: { played }, mover, theirs, better }) => {
  const { before, move, role, captured } = played;
  const minors = before.board.knight.union(before.board.bishop).intersect(before.board[mover]);
  const atHome = minors.intersect(SquareSet.backrank(mover));
  if (phaseOf(before) !== 'opening' || !minors.diff(atHome).has(move.from) || !atHome.moreThanOne()) return undefined;
  const hasCall = captured || before.isCheck() || isThreat(played) || isEnPrise(before, move.from);
  if (hasCall || better.move.from === move.from) return undefined;
  return {
    cause: 'lostTime',
    about: 'refutation',
    slip: { kind: 'movedAgain', man: { role, square: move.from } },
    ...telling(theirs),
  };
};

/** A pawn move gives up a square for good, and an enemy piece soon sits there. */
const canEverGuard = ({ board }: Chess, color: Color, square: Square): boolean =>
  [...board.pieces(color, 'pawn')].some(
    (pawn) => filesApart(pawn, square) === 1 && rankFor(color, pawn) < rankFor(color, square),
  );

/** A pawn move gives up a square for good, and an enemy piece soon sits there. */
export const leftHole: QuietDetector = ({ facts: { played }, mover, theirs }) => {
  const { before, after, move } = played;
  const isHole = (square: Square) =>
    rankFor(mover, square) <= 5 && canEverGuard(before, mover, square) && !canEverGuard(after, mover, square);
  const comer = theirs.moves.find(
    (ply) =>
      ply.role !== 'pawn' &&
      ply.role !== 'king' &&
      !ply.captured &&
      isHole(ply.move.to) &&
      !isAmong(ply, theirs.otherwise),
  );
  if (!comer) return undefined;
  const slip = { kind: 'leftHole', man: manAt(before, move.from), square: comer.move.to } as const;
  return {
    cause: 'gaveUpSquare',
    about: 'refutation',
    slip,
    shown: theirs.plies.slice(0, theirs.plies.indexOf(comer) + 1),
  };
};

/** A lasting gain by the first move of a line, which that side does not get in the other. */
function planIn(attempt: Attempt, ...gains: Purpose['kind'][]): Pick<Reason, 'strokes' | 'shown'> | undefined {
  const first = attempt.stroke(0);
  return does(first, ...gains) && !isAmong(first.ply, attempt.otherwise)
    ? telling(attempt, first, sequelIn(attempt))
    : undefined;
}

export const allowedPlan: QuietDetector = ({ theirs }) => {
  const told = planIn(theirs, 'castles', 'outpost', 'spoilsPawns');
  return (
    told && {
      cause: does(told.strokes?.[0], 'spoilsPawns') ? 'weakenedPawns' : 'allowedPlan',
      about: 'refutation',
      ...told,
    }
  );
};

export const missedPlan: QuietDetector = ({ own }) => {
  const told = planIn(own, 'runs', 'pushesPassed', 'seventhRank', 'spoilsPawns');
  return told && { cause: 'missedPlan', about: 'better', ...told };
};
