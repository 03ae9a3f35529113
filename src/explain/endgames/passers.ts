// Passed pawns: the square, races, and pawns that are made, let run or pushed too soon.

import { between, pawnAttacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { materialOf } from '../board.ts';
import { distance, filesApart, isPassed, queeningSquare, rankFor } from '../pawns.ts';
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

function careerOf(pawn: Square, plies: readonly Ply[]): Career {
  const squares: Square[] = [];
  for (const [index, ply] of plies.entries()) {
    const [square, next] = [squares.at(-1) ?? pawn, plies[index + 1]];
    const isRetaken = takesPiece(next) && next.move.to === ply.move.to;
    if (ply.captured && victimOf(ply) === square) return { pawn, squares, end: isRetaken ? 'costsPiece' : 'taken' };
    if (ply.move.from === square && ply.move.promotion && !isRetaken) return { pawn, squares, end: 'queens' };
    squares.push(ply.move.from === square ? ply.move.to : square);
  }
  return { pawn, squares, end: undefined };
}

const succeeds = ({ end }: Career): boolean => end === 'queens' || end === 'costsPiece';

const careersOf = (color: Color, plies: readonly Ply[]): Career[] =>
  [...at(plies, 0).before.board.pieces(color, 'pawn')].map((pawn) => careerOf(pawn, plies));

/** The rule of the square, with the right side to move. */
function outrunsKing(position: Chess, pawn: Square, color: Color): boolean {
  const { board, turn } = position;
  const goal = queeningSquare(color, pawn);
  if (!isPassed(board, pawn) || between(pawn, goal).with(goal).intersects(board.occupied)) return false;
  const steps = Math.min(5, 8 - rankFor(color, pawn));
  return distance(board.kingOf(opposite(color)) ?? 0, goal) - (turn === color ? 0 : 1) > steps;
}

export const square: Detector = ({ facts, side, line, other, about }) => {
  if (piecesIn(facts.played.before) > 0) return undefined;
  for (const { pawn, squares, end } of careersOf(side, line)) {
    const [held, ply] = [careerOf(pawn, other), about === 'better' ? 1 : 0];
    const [here, there, answer] = [squares[0], held.squares[ply], other[ply]];
    if (
      end !== 'queens' ||
      succeeds(held) ||
      here === undefined ||
      there === undefined ||
      (answer?.role !== 'king' && facts.played.role !== 'king')
    )
      continue;
    if (!answer || !outrunsKing(at(line, 0).after, here, side)) continue;
    const king = answer.after.board.kingOf(opposite(side)) ?? 0;
    if (distance(king, queeningSquare(side, there)) > Math.min(5, 8 - rankFor(side, there))) continue;
    return {
      kind: 'square',
      pawn,
      last: squares.length,
      guard: about === 'better' ? undefined : { kind: 'inSquare', pawn },
    };
  }
  return undefined;
};

/** How a race between bare pawns ends for `color`, if the line shows it. */
function raceIn(plies: readonly Ply[], color: Color): { end: RaceEnd; last: number; withCheck: boolean } | undefined {
  const queens = (index: number) => plies[index]?.move.promotion && plies[index + 1]?.move.to !== plies[index]?.move.to;
  const last = plies.findIndex((_, index) => queens(index));
  const ply = plies[last];
  if (!ply || piecesIn(ply.before) > 0 || !plies[last + 1]) return undefined;
  const second = [last + 1, last + 3].find(queens);
  if (second !== undefined) return { end: 'level', last: second, withCheck: false };
  return { end: ply.before.turn === color ? 'won' : 'lost', last, withCheck: ply.after.isCheck() };
}

export const race: Detector = ({ facts, line, other, about, outcome, otherOutcome }) => {
  if (about === 'better') return undefined;
  const [played, better] = [raceIn(line, facts.step.color), raceIn(other, facts.step.color)];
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
  if (!runner) return undefined;
  const { pawn, squares, end } = runner;
  // If something else has to be won first, that is the point.
  const own = line.slice(0, squares.length).filter(({ before }) => before.turn === side);
  if (own.some(({ captured, role }) => captured && role !== 'pawn')) return undefined;
  const last = squares.length + (end === 'costsPiece' ? 1 : 0);
  return { kind: 'pawnRuns', pawn, costsPiece: end === 'costsPiece', last, guard: guardAgainst(angle, pawn) };
};

/** The first pawn to become passed within so many plies and not be lost for nothing, with the ply that frees it. */
function newPasserIn(plies: readonly Ply[], side: Color, within: number): (Career & { freed: number }) | undefined {
  return careersOf(side, plies)
    .filter(({ pawn, end }) => end !== 'taken' && !isPassed(at(plies, 0).before.board, pawn))
    .map((career) => ({
      ...career,
      freed: career.squares.findIndex(
        (square, index) =>
          career.squares.slice(index).every((later, more) => isPassed(at(plies, index + more).after.board, later)) &&
          square >= 0,
      ),
    }))
    .find(({ freed }) => freed >= 0 && freed < within);
}

export const newPasser: Detector = ({ facts, side, line, other }) => {
  const found = newPasserIn(line, side, SOON);
  if (!found || newPasserIn(other, side, other.length)) return undefined;
  const { freed, squares } = found;
  const [{ after, role, captured }, pawn] = [at(line, freed), at(squares, freed)];
  const leadIn = (position: Chess) => materialOf(position, side) - materialOf(position, opposite(side));
  const gain = leadIn((line[freed + 1] ?? at(line, freed)).after) - leadIn(facts.played.before);
  // A pawn that is freed by winning its neighbour is a pawn won.
  if (gain > 0 && captured && role !== 'pawn') return undefined;
  const { board } = after;
  const isProtected = pawnAttacks(opposite(side), pawn).intersects(board.pieces(side, 'pawn'));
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
