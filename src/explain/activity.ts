import { attacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { attackersOf } from './board.ts';

/** Knights, bishops, rooks and queens. */
export const officersOf = ({ board }: Chess, color: Color): SquareSet => board[color].diff(board.pawn).diff(board.king);

function reachOf({ board }: Chess, square: Square): SquareSet {
  const piece = board.get(square);
  return piece ? attacks(piece, square, board.occupied).diff(board[piece.color]) : SquareSet.empty();
}

/** The squares that a piece can go to without a pawn taking it. */
export function mobilityAt(position: Chess, square: Square): number {
  const enemy = opposite(position.board.getColor(square) ?? 'white');
  return [...reachOf(position, square)].filter(
    (to) => !attackersOf(position, to, enemy).intersects(position.board.pawn),
  ).length;
}
