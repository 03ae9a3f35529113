import { pawnAttacks } from 'chessops/attacks';
import type { Board } from 'chessops/board';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { opposite, squareFile, squareRank } from 'chessops/util';

/** Counted from 1 at that side's own back rank. */
export const rankFor = (color: Color, square: Square): number =>
  color === 'white' ? squareRank(square) + 1 : 8 - squareRank(square);

export const queeningSquare = (color: Color, pawn: Square): Square => squareFile(pawn) + (color === 'white' ? 56 : 0);

export const filesApart = (a: Square, b: Square): number => Math.abs(squareFile(a) - squareFile(b));

export const isCentral = (square: Square): boolean => [3, 4].includes(squareFile(square));

export const distance = (a: Square, b: Square): number =>
  Math.max(filesApart(a, b), Math.abs(squareRank(a) - squareRank(b)));

export const pawnsOnFile = (board: Board, square: Square): SquareSet =>
  board.pawn.intersect(SquareSet.fromFile(squareFile(square)));

export function isPassed(board: Board, square: Square): boolean {
  const color = board.getColor(square);
  if (!color || !board.pawn.has(square)) return false;
  const stops = (other: Square) => filesApart(other, square) <= 1 && rankFor(color, other) > rankFor(color, square);
  return ![...board.pieces(opposite(color), 'pawn')].some(stops);
}

export const isBacked = (board: Board, square: Square, side: Color): boolean =>
  pawnAttacks(opposite(side), square).intersects(board.pieces(side, 'pawn'));

/** In king moves, to the nearest of the four centre squares. */
export const fromCentre = (square: Square): number =>
  Math.min(...[...SquareSet.center()].map((middle) => distance(middle, square)));

const OUTPOST_RANK = 5;

/** The piece stands in the enemy's half, where no pawn can ever attack it, and either deep in the centre or backed by a pawn. */
export function isOutpost({ board }: Chess, square: Square): boolean {
  const color = board.getColor(square);
  if (!color || rankFor(color, square) < OUTPOST_RANK) return false;
  const canChase = (pawn: Square) => filesApart(pawn, square) === 1 && rankFor(color, pawn) > rankFor(color, square);
  const isHole = rankFor(color, square) === OUTPOST_RANK + 1 && filesApart(square, 3) + filesApart(square, 4) <= 3;
  return (isBacked(board, square, color) || isHole) && ![...board.pieces(opposite(color), 'pawn')].some(canChase);
}
