// Errors that leave a piece, a pawn or a square worse off for a long time.

import type { Square } from 'chessops/types';
import { squareFile } from 'chessops/util';
import { attackersOf, manAt, mobilityAt } from '../board.ts';
import { gainOf, isEnPrise, newTargets } from '../exchange.ts';
import { filesApart, rankFor, weaknessOf, weakPawnsOf } from '../pawns.ts';
import { everyOther, isCastling, makePly, type Ply } from '../ply.ts';
import type { Purpose } from '../purpose.ts';
import { type Attempt, does, isAmong, isThreat, type QuietDetector, sequelIn, telling } from './contrast.ts';
import { neglectOf, retreatTaken } from './material.ts';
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

/** The piece is attacked where it has gone, and has to move again. */
export const lostTime: QuietDetector = ({ facts: { played }, reply, theirs }) => {
  const { after, move, role } = played;
  const [target] = isThreat(reply) ? newTargets(reply) : [];
  const next = theirs.plies[1];
  const flees = next?.move.from === move.to && !next.captured;
  if (
    target !== move.to ||
    role === 'pawn' ||
    role === 'king' ||
    !flees ||
    isAmong(reply, theirs.otherwise.slice(0, 1))
  )
    return undefined;

  const slip = { kind: 'chased', man: manAt(after, move.to) } as const;
  return { cause: 'lostTime', about: 'refutation', slip, ...telling(theirs, theirs.stroke(0), sequelIn(theirs)) };
};

/** In squares that it can safely go to. */
const SHUT_IN = { lost: 3, left: 2 };

/** The move takes a piece's retreat or its best square, shuts a bishop in, or puts a knight on the edge. */
export const misplacedPiece: QuietDetector = ({ facts, mover, better, own, theirs, outcome, doesHarm }) => {
  const { before, after, move, role } = facts.played;
  const reason = { cause: 'misplacedPiece', about: 'refutation' } as const;
  for (const [index, ply] of theirs.moves.slice(0, 2).entries()) {
    const slip = newTargets(ply)
      .map((square) => retreatTaken(facts, ply.after, square))
      .find(Boolean);
    if (slip) return { ...reason, slip, ...telling(theirs, theirs.stroke(index)) };
  }
  if (facts.played.captured || isCastling(facts.played) || before.isCheck()) return undefined;
  const comer = own.moves
    .slice(0, 2)
    .find((ply) => ply.move.to === move.to && ply.role !== role && ply.role !== 'pawn');
  if (
    comer &&
    before.board.getRole(comer.move.from) === comer.role &&
    !isEnPrise(before, comer.move.from) &&
    doesHarm()
  )
    return {
      ...reason,
      slip: { kind: 'tookSquare', man: manAt(before, comer.move.from), square: move.to },
      ...telling(theirs),
    };
  const staysCramped = (square: Square) =>
    outcome.played.board.getRole(square) === after.board.getRole(square) &&
    mobilityAt(outcome.played, square) <= SHUT_IN.left;
  const shut = [...before.board.pieces(mover, 'bishop').without(move.from)].find(
    (square) =>
      staysCramped(square) &&
      Math.min(
        mobilityAt(before, square),
        mobilityAt(better.after, better.move.from === square ? better.move.to : square),
      ) -
        mobilityAt(after, square) >=
        SHUT_IN.lost,
  );
  if (shut !== undefined && doesHarm())
    return { ...reason, slip: { kind: 'shutIn', man: manAt(after, shut) }, ...telling(theirs) };
  const isOffside =
    role === 'knight' && [0, 7].includes(squareFile(move.to)) && mobilityAt(after, move.to) <= SHUT_IN.left;
  return isOffside && !isThreat(facts.played) && doesHarm()
    ? { ...reason, slip: { kind: 'offside', man: manAt(after, move.to) }, ...telling(theirs) }
    : undefined;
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
  if (!damage || left <= tally(played.before) || left < tally(outcome.best) + 2) return undefined;
  const [was, now] = [weakPawnsOf(played.before.board, mover), weakPawnsOf(damage.after.board, mover)];
  const flaw = now.doubled.length > was.doubled.length ? 'doubled' : 'isolated';
  const isNew = (pawn: Square) => !was[flaw].some((old) => filesApart(old, pawn) === 0);
  // Of doubled pawns, only those that this move doubles: others may be about to be taken.
  const squares = now[flaw].filter(
    (pawn) => isNew(pawn) && (flaw === 'isolated' || filesApart(pawn, damage.move.to) === 0),
  );
  if (squares.length === 0) return undefined;
  const shown = reply.plies.slice(0, reply.plies.indexOf(damage) + 1);
  return { cause: 'weakenedPawns', about: 'refutation', slip: { kind: 'weakPawns', flaw, squares }, shown };
};

const LASTING: Purpose['kind'][] = [
  'outpost',
  'prepares',
  'makesPassed',
  'pushesPassed',
  'seventhRank',
  'openFile',
  'spoilsPawns',
  'strikesAt',
  'opensKing',
  'opensCentre',
  'castles',
  'centre',
];

/** A lasting gain by the first move of a line, which that side does not get in the other. */
function planIn(attempt: Attempt): Pick<Reason, 'strokes' | 'shown'> | undefined {
  const first = attempt.stroke(0);
  if (!does(first, ...LASTING) || isAmong(first.ply, attempt.otherwise)) return undefined;
  return telling(attempt, first, sequelIn(attempt));
}

export const allowedPlan: QuietDetector = ({ theirs }) => {
  const told = planIn(theirs);
  return told && { cause: 'allowedPlan', about: 'refutation', ...told };
};

export const missedPlan: QuietDetector = ({ own }) => {
  const told = planIn(own);
  return told && { cause: 'missedPlan', about: 'better', ...told };
};
