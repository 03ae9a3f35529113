// Passed pawns: the square, races, and pawns that are made, let run or pushed too soon.

import { between } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { materialLead } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { distance, filesApart, isBacked, isPassed, queeningSquare, rankFor } from '../pawns.ts';
import { type Ply, takesPiece, victimOf } from '../ply.ts';
import type { Angle, Detector, Guard, RaceEnd } from './idea.ts';
import { piecesIn } from './outcome.ts';
import { isBehind } from './rooks.ts';

/** One pawn through a line. */
interface Career {
  pawn: Square;
  /** Where it stands after each ply, until it queens or is taken. */
  squares: Square[];
  end: 'queens' | 'costsPiece' | 'taken' | undefined;
}

/** A line may stop before the new queen is taken. */
function queensAt(plies: readonly Ply[], index: number): boolean {
  const [ply, next] = [plies[index], plies[index + 1]];
  return ply?.move.promotion !== undefined && (next ? next.move.to !== ply.move.to : gainOf(ply) > 0);
}

function careerOf(pawn: Square, plies: readonly Ply[]): Career {
  const squares: Square[] = [];
  for (const [index, ply] of plies.entries()) {
    const [square, next] = [squares.at(-1) ?? pawn, plies[index + 1]];
    const isRetaken = takesPiece(next) && next.move.to === ply.move.to;
    if (ply.captured && victimOf(ply) === square) return { pawn, squares, end: isRetaken ? 'costsPiece' : 'taken' };
    if (ply.move.from === square && queensAt(plies, index)) return { pawn, squares, end: 'queens' };
    squares.push(ply.move.from === square ? ply.move.to : square);
  }
  return { pawn, squares, end: undefined };
}

const succeeds = ({ end }: Career): boolean => end === 'queens' || end === 'costsPiece';

const careersOf = (color: Color, plies: readonly Ply[]): Career[] =>
  [...at(plies, 0).before.board.pieces(color, 'pawn')].map((pawn) => careerOf(pawn, plies));

/** The rule of the square. A king that is to move may stand one step outside it. */
function isInSquare({ board, turn }: Chess, pawn: Square, owner: Color): boolean {
  const steps = Math.min(5, 8 - rankFor(owner, pawn));
  return distance(board.kingOf(opposite(owner)) ?? 0, queeningSquare(owner, pawn)) <= steps + (turn === owner ? 0 : 1);
}

function outrunsKing(position: Chess, pawn: Square, owner: Color): boolean {
  const goal = queeningSquare(owner, pawn);
  const isClear = isPassed(position.board, pawn) && !between(pawn, goal).with(goal).intersects(position.board.occupied);
  return isClear && !isInSquare(position, pawn, owner);
}

export const square: Detector = ({ facts, side, line, other, first, outcome }) => {
  // The other line's first move by the side that has to catch the pawn.
  const chase = other[1 - first];
  if (piecesIn(facts.played.before) > 0 || !chase || (first === 0 && chase.role !== 'king')) return undefined;
  const runner = careersOf(side, line).find(({ pawn, squares: [here], end }) => {
    const held = careerOf(pawn, other);
    const there = held.squares[1 - first];
    const runs = end === 'queens' || (end === undefined && outcome === 'won' && line[first]?.move.from === pawn);
    if (!runs || succeeds(held) || here === undefined || there === undefined) return false;
    return outrunsKing(at(line, 0).after, here, side) && isInSquare(chase.after, there, side);
  });
  if (!runner) return undefined;
  const { pawn, squares, end } = runner;
  const guard = first === 1 && chase.role === 'king' ? ({ kind: 'inSquare', pawn } as const) : undefined;
  return { kind: 'square', pawn, last: end ? squares.length : first, guard };
};

/** How a race between bare pawns ends for `color`, if the line shows it. */
function raceIn(plies: readonly Ply[], color: Color): { end: RaceEnd; last: number; withCheck: boolean } | undefined {
  const queens = (index: number) => queensAt(plies, index);
  const last = plies.findIndex((_, index) => queens(index));
  const ply = plies[last];
  if (!ply || piecesIn(ply.before) > 0) return undefined;
  const { board, turn } = ply.after;
  if (!plies[last + 1] && [...board.pieces(turn, 'pawn')].some((pawn) => rankFor(turn, pawn) === 7)) return undefined;
  const second = [last + 1, last + 3].find(queens);
  if (second !== undefined) return { end: 'level', last: second, withCheck: false };
  return { end: ply.before.turn === color ? 'won' : 'lost', last, withCheck: ply.after.isCheck() };
}

export const race: Detector = ({ facts, line, other, about, outcome, otherOutcome }) => {
  const { color } = facts.step;
  if (about === 'better') {
    const better = raceIn(line, color);
    const saves = better?.end === 'level' && outcome === 'drawn' && line[0]?.role === 'pawn' && !raceIn(other, color);
    return saves ? { kind: 'missedRace', last: better.last } : undefined;
  }
  const [played, better] = [raceIn(line, color), raceIn(other, color)];
  if (!played || !better || played.end === better.end || played.end === 'won' || better.end === 'lost')
    return undefined;
  // Two new queens explain nothing if one side wins all the same.
  if ((played.end === 'level' && outcome === 'won') || (better.end === 'level' && otherOutcome === 'lost'))
    return undefined;
  return { kind: 'race', played: played.end, better: better.end, withCheck: played.withCheck, last: played.last };
};

/** What the better move does to a pawn of the opponent's. */
function guardAgainst({ about, side, other }: Angle, pawn: Square): Guard | undefined {
  const better = at(other, 0);
  if (about === 'better') return undefined;
  if (better.move.to === pawn) return { kind: 'takes', pawn };
  if (!isPassed(better.after.board, pawn)) return undefined;
  if (isBehind(better, pawn)) return { kind: 'rookBehind', pawn };
  const isInFront = filesApart(better.move.to, pawn) === 0 && rankFor(side, better.move.to) > rankFor(side, pawn);
  return isInFront ? { kind: 'blockade', pawn } : undefined;
}

/** In plies. */
const [SOON, IN_SIGHT] = [6, 12];

export const pawnRuns: Detector = (angle) => {
  const { side, line, other, outcome } = angle;
  if (outcome !== 'won' || careersOf(side, other).some(succeeds)) return undefined;
  const runner = careersOf(side, line).find(
    (career) =>
      succeeds(career) && career.squares.length <= IN_SIGHT && isPassed(at(line, 0).before.board, career.pawn),
  );
  if (!runner || runner.squares.length === 0) return undefined;
  const { pawn, squares, end } = runner;
  // If something else has to be won first, that is the point.
  const own = line.slice(0, squares.length).filter(({ before }) => before.turn === side);
  if (own.some(({ captured, role }) => captured && role !== 'pawn')) return undefined;
  const last = squares.length + (end === 'costsPiece' ? 1 : 0);
  const falls = careerOf(pawn, other).end === 'taken';
  return { kind: 'pawnRuns', pawn, costsPiece: end === 'costsPiece', falls, last, guard: guardAgainst(angle, pawn) };
};

/** The first pawn to become passed for good within so many plies, with the ply that frees it. */
function newPasserIn(plies: readonly Ply[], side: Color, within: number): (Career & { freed: number }) | undefined {
  for (const career of careersOf(side, plies)) {
    const { pawn, squares, end } = career;
    if (end === 'taken' || isPassed(at(plies, 0).before.board, pawn)) continue;
    const freed = squares.findLastIndex((square, index) => !isPassed(at(plies, index).after.board, square)) + 1;
    if (freed < Math.min(within, squares.length)) return { ...career, freed };
  }
  return undefined;
}

export const newPasser: Detector = ({ facts, side, line, other }) => {
  const found = newPasserIn(line, side, SOON);
  if (!found || newPasserIn(other, side, other.length)) return undefined;
  const { freed, squares } = found;
  const [{ after, role, captured }, pawn] = [at(line, freed), at(squares, freed)];
  const gain = materialLead(line[freed + 1]?.after ?? after, side) - materialLead(facts.played.before, side);
  // A pawn that is freed by winning its neighbour is a pawn won.
  if (after.turn !== side && captured && role !== 'pawn') return undefined;
  const { board } = after;
  const isProtected = isBacked(board, pawn, side);
  const others = [...board.pawn.without(pawn)];
  const isOutside = others.length > 0 && others.every((each) => filesApart(each, pawn) >= 3);
  if (found.end === 'queens')
    return {
      kind: 'newPasser',
      pawn,
      sort: gain < 0 && piecesIn(after) === 0 ? 'breakthrough' : 'plain',
      last: squares.length,
    };
  const isStrong = piecesIn(after) === 0 ? isProtected || isOutside : rankFor(side, squares.at(-1) ?? pawn) >= 6;
  return isStrong
    ? { kind: 'newPasser', pawn, sort: isProtected ? 'protected' : isOutside ? 'outside' : 'plain', last: freed }
    : undefined;
};

export const pushedTooSoon: Detector = ({ facts: { played }, about, line, other }) => {
  const pawn = played.move.from;
  if (about === 'better' || played.captured || !isPassed(played.before.board, pawn)) return undefined;
  const { end, squares } = careerOf(pawn, line);
  if (end !== 'taken' || squares.length > IN_SIGHT || careerOf(pawn, other).end === 'taken') return undefined;
  return line[squares.length + 1]?.captured ? undefined : { kind: 'pushedTooSoon', pawn, last: squares.length };
};
