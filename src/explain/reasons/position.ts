// Errors that leave a piece, a pawn or a square worse off for a long time.

import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { phaseOf } from '../../chess/phase.ts';
import { attackersOf, manAt, mobilityAt } from '../board.ts';
import { gainOf, isEnPrise, newTargets } from '../exchange.ts';
import { filesApart, rankFor, weaknessOf, weakPawnsOf } from '../pawns.ts';
import { everyOther, isCastling, isForcing, makePly, type Ply } from '../ply.ts';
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

/** In squares that it can safely go to. */
const SHUT_IN = { lost: 3, left: 2 };

/** The move stands in a bishop's way, and stays there. */
export const shutIn: QuietDetector = ({ facts: { played }, mover, better, theirs, outcome, doesHarm }) => {
  const { before, after, move, role } = played;
  if (played.captured || before.isCheck() || outcome.played.board.getRole(move.to) !== role) return undefined;
  const shut = [...before.board.pieces(mover, 'bishop').without(move.from)].find((square) => {
    const [now, otherwise] = [
      mobilityAt(after, square),
      mobilityAt(better.after, better.move.from === square ? better.move.to : square),
    ];
    const lost = Math.min(mobilityAt(before, square), otherwise) - now;
    return now <= SHUT_IN.left && lost >= SHUT_IN.lost && outcome.played.board.bishop.has(square);
  });
  if (shut === undefined || !doesHarm()) return undefined;
  return {
    cause: 'misplacedPiece',
    about: 'refutation',
    slip: { kind: 'shutIn', man: manAt(after, shut) },
    ...telling(theirs),
  };
};

export const weakenedPawns: QuietDetector = ({ facts: { played, reply }, mover, outcome }) => {
  const tally = ({ board }: typeof played.before) => weaknessOf(board, mover);
  // By this move or the recapture that it forces, and with a pawn that stays on the board.
  const line = [played, ...reply.plies];
  const damage = everyOther(line.slice(0, 5)).findLast(
    ({ before, after, move, captured }, index) =>
      captured && tally(after) > tally(before) && line[index * 2 + 1]?.move.to !== move.to,
  );
  const left = Math.min(tally(outcome.played), damage ? tally(damage.after) : 0);
  if (
    !damage ||
    left <= tally(played.before) ||
    left < tally(outcome.best) + 2 ||
    (damage === line[4] && !line.slice(1, 4).every(isForcing))
  )
    return undefined;
  const [was, now] = [weakPawnsOf(played.before.board, mover), weakPawnsOf(damage.after.board, mover)];
  const flaw = now.doubled.length > was.doubled.length ? 'doubled' : 'isolated';
  const isNew = (pawn: Square) => !was[flaw].some((old) => filesApart(old, pawn) === 0);
  // Of doubled pawns, only those that this move doubles: others may be about to be taken.
  const squares = now[flaw].filter(
    (pawn) => isNew(pawn) && (flaw === 'isolated' || filesApart(pawn, damage.move.to) === 0),
  );
  const lasts = squares.every(
    (pawn) => outcome.played.board.pieces(mover, 'pawn').has(pawn) && !isEnPrise(outcome.played, pawn),
  );
  if (squares.length === 0 || !lasts) return undefined;
  const shown = reply.plies.slice(0, reply.plies.indexOf(damage) + 1);
  return { cause: 'weakenedPawns', about: 'refutation', slip: { kind: 'weakPawns', flaw, squares }, shown };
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
  return told && { cause: 'allowedPlan', about: 'refutation', ...told };
};

export const missedPlan: QuietDetector = ({ own }) => {
  const told = planIn(own, 'pushesPassed', 'seventhRank', 'spoilsPawns');
  return told && { cause: 'missedPlan', about: 'better', ...told };
};
