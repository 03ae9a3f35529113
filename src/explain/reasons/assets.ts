// What stands in one side's favour in a position, besides material.

import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { opposite, squareFile } from 'chessops/util';
import { phaseOf } from '../../chess/phase.ts';
import { type Man, manAt, piecesOf, safeSquaresOf } from '../board.ts';
import { canCastle, isAttackable, isShelter } from '../king.ts';
import { isBacked, isCentral, isOutpost, isPassed, rankFor } from '../pawns.ts';

/** `men` are the ones to point at, of either side. `worth` is roughly in centipawns, and only ranks what to tell. */
interface Found {
  worth: number;
  men: Square[];
}

type Finder = (position: Chess, side: Color, enemy: Color) => Found[];

const each = (squares: Iterable<Square>, worth: (square: Square) => number | false): Found[] =>
  [...squares].flatMap((square) => {
    const found = worth(square);
    return found ? { worth: found, men: [square] } : [];
  });

/** By rank. */
const PASSED = [0, 0, 15, 20, 35, 60, 105, 170];

const passedPawn: Finder = ({ board }, side) =>
  each(
    board.pieces(side, 'pawn'),
    (pawn) => isPassed(board, pawn) && (PASSED[rankFor(side, pawn)] ?? 0) + (isBacked(board, pawn, side) ? 25 : 0),
  );

/** One entry for each file. */
const weakPawns: Finder = (position, _, enemy) => {
  const { board } = position;
  const pawns = board.pieces(enemy, 'pawn');
  const on = (file: number) => (file < 0 || file > 7 ? SquareSet.empty() : pawns.intersect(SquareSet.fromFile(file)));
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((file) => {
    const [men, isAlone] = [[...on(file)], on(file - 1).isEmpty() && on(file + 1).isEmpty()];
    const isWeak = men.length > 1 || (isAlone && men.some((pawn) => !isPassed(board, pawn)));
    const isCover = men.some((pawn) => isShelter(position, pawn));
    return isWeak ? { worth: ((men.length > 1 ? 38 : 0) + (isAlone ? 35 : 0)) * (isCover ? 1.4 : 1), men } : [];
  });
};

/** The files beside a king on the wing that have no pawn close in front of it. */
const openKing: Finder = (position, side, enemy) => {
  const { board } = position;
  const king = board.kingOf(enemy);
  if (king === undefined || isCentral(king) || !isAttackable(position, enemy)) return [];
  const files = [-1, 0, 1].map((step) => squareFile(king) + step).filter((file) => file >= 0 && file <= 7);
  if (rankFor(enemy, king) > 2 || board.pieces(side, 'queen').isEmpty()) return [];
  const isCover = (pawn: Square) => [0, 1, 2].includes(rankFor(enemy, pawn) - rankFor(enemy, king));
  const bare = files
    .filter((file) => !isCentral(file))
    .map(SquareSet.fromFile)
    .filter((file) => ![...file.intersect(board.pieces(enemy, 'pawn'))].some(isCover));
  const isUsed = bare.some((file) => file.intersect(board[side]).intersects(board.rooksAndQueens()));
  return bare.length > 0 ? [{ worth: 60 * bare.length + (isUsed ? 30 : 0), men: [king] }] : [];
};

const stuckKing: Finder = (position, side, enemy) => {
  const { board } = position;
  const king = board.kingOf(enemy);
  if (king === undefined || canCastle(position, enemy)) return [];
  const isInMiddle = isCentral(king) || (squareFile(king) === 5 && board.rook.has(enemy === 'white' ? 7 : 63));
  return isInMiddle && board.pieces(side, 'queen').nonEmpty() && phaseOf(position) !== 'endgame'
    ? [{ worth: 70, men: [king] }]
    : [];
};

/** The files in the centre that are open towards a king that has not left it. */
const openCentre: Finder = (position, side, enemy) => {
  const { board } = position;
  const king = board.kingOf(enemy);
  if (king === undefined || !isCentral(king) || board.pieces(side, 'queen').isEmpty() || !isAttackable(position, enemy))
    return [];
  const open = [3, 4].map(SquareSet.fromFile).filter((file) => !file.intersects(board.pieces(side, 'pawn')));
  const file = SquareSet.fromFile(squareFile(king));
  const isUsed = !file.intersects(board.pawn) && file.intersect(board[side]).intersects(board.rooksAndQueens());
  const isSafe = !isCentral(board.kingOf(side) ?? 0) || isUsed;
  return open.some((each) => !each.intersects(board.pawn)) && isSafe && phaseOf(position) !== 'endgame'
    ? [{ worth: 35 * open.length + (isUsed ? 45 : 0), men: [king] }]
    : [];
};

const outpost: Finder = (position, side) =>
  each(position.board.pieces(side, 'knight'), (square) => isOutpost(position, square) && 50);

const seventhRank: Finder = ({ board }, side) =>
  each(board.pieces(side, 'rook'), (square) => rankFor(side, square) === 7 && 45);

/** A piece that has left home, and has nowhere to go. */
const shutIn: Finder = (position, _, enemy) => {
  const { board } = position;
  const pieces = piecesOf(position, enemy).diff(SquareSet.backrank(enemy));
  return each(pieces, (square) => {
    const [ways, isAstray] = [
      safeSquaresOf(position, square).size(),
      board.knight.has(square) && [0, 7].includes(squareFile(square)),
    ];
    return ways === 0 ? 60 : ways === 1 && isAstray && 40;
  });
};

const bishopPair: Finder = (position, side, enemy) => {
  const [own, theirs] = [position.board.pieces(side, 'bishop'), position.board.pieces(enemy, 'bishop')];
  return own.moreThanOne() && !theirs.moreThanOne() ? [{ worth: 35, men: [] }] : [];
};

const FINDERS = {
  passedPawn,
  weakPawns,
  openKing,
  stuckKing,
  openCentre,
  outpost,
  seventhRank,
  shutIn,
  bishopPair,
} satisfies Record<string, Finder>;

export type AssetKind = keyof typeof FINDERS;
export const ASSET_KINDS = Object.keys(FINDERS) as AssetKind[];

export const AGAINST_KING: AssetKind[] = ['openKing', 'stuckKing', 'openCentre'];

export const assetsIn = (kind: AssetKind, position: Chess, side: Color): { worth: number; men: Man[] }[] =>
  FINDERS[kind](position, side, opposite(side)).map(({ worth, men }) => ({
    worth,
    men: men.map((square) => manAt(position, square)),
  }));
