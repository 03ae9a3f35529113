// The fight between the kings: the opposition, zugzwang, key squares, and a king that walks in.

import type { Chess } from 'chessops/chess';
import type { Color, Square } from 'chessops/types';
import { opposite, squareFile } from 'chessops/util';
import { PASS } from '../../chess/check.ts';
import { passed } from '../../chess/position.ts';
import { seenBy } from '../../chess/score.ts';
import { hasThreeMenAtMost } from '../../chess/three-men.ts';
import type { Facts } from '../facts.ts';
import { distance, filesApart, rankFor } from '../pawns.ts';
import { isForcing, originOf, type Ply } from '../ply.ts';
import type { Angle, Detector, Guard } from './idea.ts';
import { exactOutcome, outcomeOf, piecesIn, resultChangeIn } from './outcome.ts';

const kingOf = ({ board }: Chess, color: Color): Square => board.kingOf(color) ?? 0;

/** The kings then face each other with one square between them. */
function takesOpposition({ role, move, after }: Ply): boolean {
  const gap = Math.abs(move.to - kingOf(after, after.turn));
  return (
    role === 'king' &&
    piecesIn(after) === 0 &&
    (gap === 16 || (gap === 2 && filesApart(move.to, kingOf(after, after.turn)) === 2))
  );
}

/** Whether the side to move after some moves would get a better result by passing. */
function leavesZugzwang(facts: Facts, path: readonly Ply[], about: Angle['about']): boolean {
  const [change, last] = [resultChangeIn(facts), path.at(-1)];
  if (!change || !last || isForcing(last) || last.after.isEnd() || piecesIn(last.after) > 2) return false;
  const [idle, mover] = [passed(last.after), facts.step.color];
  const score = hasThreeMenAtMost(idle) ? undefined : facts.experiments.after(...path, PASS)?.score;
  const outcome = hasThreeMenAtMost(idle)
    ? exactOutcome(idle, mover)
    : score && outcomeOf(idle, mover, seenBy(mover, score));
  if (about === 'better') return outcome === 'lost' || (outcome === 'drawn' && change.from === 'won');
  return outcome === 'won' || (outcome === 'drawn' && change.to === 'lost');
}

/** How the better move would have kept the other king from a square. */
function guardAgainst({ facts, about, other }: Angle, square: Square | undefined): Guard | undefined {
  const [better] = other;
  if (about === 'better' || !better) return undefined;
  if (piecesIn(better.after) === 0 && leavesZugzwang(facts, [better], 'better'))
    return takesOpposition(better) ? { kind: 'opposition' } : { kind: 'tempo' };
  const isBarred = square !== undefined && better.role === 'king' && distance(better.move.to, square) === 1;
  return isBarred ? { kind: 'keepsOut', square } : undefined;
}

export const zugzwang: Detector = (angle) => {
  const { facts, line, first, about } = angle;
  const move = line[first];
  if (!move || !leavesZugzwang(facts, line.slice(0, first + 1), about)) return undefined;
  const kind = takesOpposition(move) ? 'opposition' : 'zugzwang';
  return { kind, last: Math.min(first + 2, line.length - 1), guard: guardAgainst(angle, undefined) };
};

/** With its king there a lone pawn queens, whoever is to move. */
function isKeySquare(color: Color, pawn: Square, square: Square): boolean {
  const [rank, ahead] = [rankFor(color, pawn), rankFor(color, square) - rankFor(color, pawn)];
  if (squareFile(pawn) % 7 === 0) return filesApart(pawn, square) === 1 && rankFor(color, square) >= 7;
  return filesApart(pawn, square) <= 1 && (ahead === 2 || (ahead === 1 && rank >= 5));
}

function lonePawnOf(position: Chess, color: Color): Square | undefined {
  return hasThreeMenAtMost(position) ? position.board.pieces(color, 'pawn').first() : undefined;
}

export const keySquare: Detector = (angle) => {
  const { facts, side, line, outcome } = angle;
  const pawn = lonePawnOf(facts.played.before, side);
  if (pawn === undefined || outcome !== 'won' || isKeySquare(side, pawn, kingOf(facts.played.before, side)))
    return undefined;
  const last = line.findIndex(
    ({ after }) => after.board.pawn.has(pawn) && isKeySquare(side, pawn, kingOf(after, side)),
  );
  const square = line[last]?.move.to;
  return square === undefined
    ? undefined
    : { kind: 'keySquare', pawn, square, last, guard: guardAgainst(angle, square) };
};

/** The lone king draws by getting in the pawn's way. */
export const kingInFront: Detector = ({ facts, side, line, other, outcome }) => {
  const owner = opposite(side);
  const pawn = lonePawnOf(facts.played.before, owner);
  const isInFront = ({ after }: Ply) => {
    const [now, king] = [lonePawnOf(after, owner), kingOf(after, side)];
    return now !== undefined && filesApart(now, king) === 0 && rankFor(owner, king) > rankFor(owner, now);
  };
  const last = line.slice(0, 6).findIndex((ply) => ply.before.turn === side && isInFront(ply));
  if (pawn === undefined || outcome !== 'drawn' || last < 0 || other.slice(1).some(isInFront)) return undefined;
  return { kind: 'kingInFront', pawn, last };
};

/** Where the pawns stood that a king walks up to and takes, by the index of each capture. */
function harvestOf(plies: readonly Ply[], side: Color): { index: number; pawn: Square }[] {
  return plies.flatMap(({ before, role, captured, move }, index) => {
    const isSpoil =
      before.turn === side && role === 'king' && captured === 'pawn' && plies[index - 1]?.move.to !== move.to;
    return isSpoil ? [{ index, pawn: originOf(plies, index, -1) }] : [];
  });
}

const ENEMY_HALF = 5;
/** In plies. Among pieces, a king's later moves are one plan of many. */
const WALK_AMONG_PIECES = 8;

export const kingWalk: Detector = (angle) => {
  const { facts, side, other, first, outcome } = angle;
  const start = facts.played.before;
  const hasPieces = piecesIn(start) > 0;
  const line = hasPieces ? angle.line.slice(0, WALK_AMONG_PIECES) : angle.line;
  if (
    hasPieces &&
    (start.board.queen.nonEmpty() ||
      line[first]?.role !== 'king' ||
      line[first - 1]?.after.isCheck() ||
      (first === 0 && start.isCheck()))
  )
    return undefined;
  const takenAnyway = other.flatMap(({ captured }, index) => (captured ? originOf(other, index, -1) : []));
  const spoil = harvestOf(line, side).find(({ pawn }) => !takenAnyway.includes(pawn));
  const ranksIn = (plies: readonly Ply[]) =>
    [start, ...plies.map(({ after }) => after)].map((position) => rankFor(side, kingOf(position, side)));
  const [ranks, otherwise] = [ranksIn(line), Math.max(...ranksIn(other))];
  const depth = Math.max(ENEMY_HALF, otherwise + (hasPieces ? 2 : 1));
  const entry = hasPieces || outcome === 'won' ? ranks.findIndex((rank) => rank >= depth) - 1 : -1;
  const last = spoil?.index ?? entry;
  const steps = line
    .slice(0, Math.max(0, last + 1))
    .filter(({ role, before }) => role === 'king' && before.turn === side);
  if (steps.length < 2) return undefined;
  const squares = steps.map(({ move }) => move.to);
  const route = [...new Set(spoil ? squares.slice(0, -1) : squares)].slice(-3);
  const guard = guardAgainst(
    angle,
    route.find((square) => distance(square, other[0]?.move.to ?? 0) === 1),
  );
  return { kind: 'kingWalk', route, wins: spoil && squares.at(-1), last, guard };
};
