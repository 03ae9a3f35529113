// The fight between the kings: the opposition, zugzwang, key squares, and a king that walks in.

import type { Chess } from 'chessops/chess';
import type { Color, Square } from 'chessops/types';
import { opposite, squareFile, squareRank } from 'chessops/util';
import { at } from '../../at.ts';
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
  const other = kingOf(after, after.turn);
  const isInLine = filesApart(move.to, other) === 0 || squareRank(move.to) === squareRank(other);
  return role === 'king' && piecesIn(after) === 0 && isInLine && distance(move.to, other) === 2;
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

/** How the better move would have held the other king off. `way` is where that king goes after the move played. */
function guardAgainst({ facts, about, other, side }: Angle, way: readonly Square[]): Guard | undefined {
  const [better] = other;
  if (about === 'better' || !better) return undefined;
  const reached = other.map(({ after }) => kingOf(after, side));
  const barred = way.filter((square) => !reached.includes(square));
  if (takesOpposition(better) && barred.length > 0 && resultChangeIn(facts)) return { kind: 'opposition' };
  const square = barred.find(
    (each) =>
      distance(kingOf(better.before, side), each) === 1 &&
      distance(kingOf(better.after, better.before.turn), each) === 1 &&
      distance(kingOf(facts.played.after, better.before.turn), each) > 1,
  );
  if (square !== undefined && better.role === 'king') return { kind: 'keepsOut', square };
  return piecesIn(better.after) === 0 && leavesZugzwang(facts, [better], 'better') ? { kind: 'tempo' } : undefined;
}

export const zugzwang: Detector = (angle) => {
  const { facts, line, first, about } = angle;
  const move = line[first];
  if (!move || !leavesZugzwang(facts, line.slice(0, first + 1), about)) return undefined;
  const kind = takesOpposition(move) ? 'opposition' : 'zugzwang';
  return {
    kind,
    last: Math.min(first + 2, line.length - 1),
    guard: guardAgainst(angle, move.role === 'king' ? [move.move.to] : []),
  };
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
    : { kind: 'keySquare', pawn, square, last, guard: guardAgainst(angle, [square]) };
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

const ENEMY_HALF = 5;
/** In plies. Among pieces, a king's later moves are one plan of many. */
const WALK_AMONG_PIECES = 8;

const takesOffer = (plies: readonly Ply[], index: number): boolean =>
  plies[index - 1]?.move.to === plies[index]?.move.to;

/** The index at which the king takes a pawn that it has gone to fetch, and that is not lost in the other line too. */
function spoilIn({ side, other }: Angle, line: readonly Ply[]): number {
  const lostAnyway = other.flatMap(({ captured }, index) =>
    captured && !takesOffer(other, index) ? originOf(other, index, -1) : [],
  );
  return line.findIndex(
    ({ before, role, captured }, index) =>
      before.turn === side &&
      role === 'king' &&
      captured === 'pawn' &&
      !takesOffer(line, index) &&
      !lostAnyway.includes(originOf(line, index, -1)),
  );
}

/** The index at which the king is in the enemy's half, and further than it gets in the other line. */
function entryIn({ facts, side, other }: Angle, line: readonly Ply[], margin: number): number {
  const rankIn = (position: Chess) => rankFor(side, kingOf(position, side));
  const otherwise = [facts.played.before, ...other.slice(0, line.length + 2).map(({ after }) => after)];
  const depth = Math.max(ENEMY_HALF, Math.max(...otherwise.map(rankIn)) + margin);
  return line.findIndex(({ after }) => rankIn(after) >= depth && after.board.pieces(opposite(side), 'pawn').nonEmpty());
}

export const kingWalk: Detector = (angle) => {
  const { facts, side, first, outcome, otherOutcome } = angle;
  const hasPieces = piecesIn(facts.played.before) > 0;
  const line = hasPieces ? angle.line.slice(0, WALK_AMONG_PIECES) : angle.line;
  const { role, before } = at(line, first);
  if (hasPieces && (role !== 'king' || before.isCheck() || before.board.queen.nonEmpty())) return undefined;
  const spoil = spoilIn(angle, line);
  // Among pieces, more than an idle king is needed to lose a game.
  const isEntryEnough = hasPieces ? otherOutcome !== 'lost' : outcome === 'won';
  const last = spoil < 0 && isEntryEnough ? entryIn(angle, line, hasPieces ? 2 : 1) : spoil;
  const way = line
    .slice(0, last + 1)
    .flatMap((ply) => (ply.role === 'king' && ply.before.turn === side ? ply.move.to : []));
  if (way.length < 2) return undefined;
  const route = [...new Set(spoil < 0 ? way : way.slice(0, -1))];
  return { kind: 'kingWalk', route, wins: line[spoil]?.move.to, last, guard: guardAgainst(angle, way) };
};
