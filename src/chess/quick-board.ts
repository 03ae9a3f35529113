import { Board } from 'chessops/board';
import type { Color, Role, Square } from 'chessops/types';

/** Its constructor does nothing, and is private only to keep a board from being left without its sets. */
const BlankBoard = Board as unknown as new () => Board;

/** chessops' board with each set named, since looking one up by its role is what makes that slow. */
export class QuickBoard extends BlankBoard {
  static copyOf(board: Board): QuickBoard {
    const copy = new QuickBoard();
    copy.occupied = board.occupied;
    copy.promoted = board.promoted;
    copy.white = board.white;
    copy.black = board.black;
    copy.pawn = board.pawn;
    copy.knight = board.knight;
    copy.bishop = board.bishop;
    copy.rook = board.rook;
    copy.queen = board.queen;
    copy.king = board.king;
    return copy;
  }

  override clone(): QuickBoard {
    return QuickBoard.copyOf(this);
  }

  override kingOf(color: Color): Square | undefined {
    return this.king.intersect(color === 'white' ? this.white : this.black).singleSquare();
  }

  override getRole(square: Square): Role | undefined {
    if (this.pawn.has(square)) return 'pawn';
    if (this.knight.has(square)) return 'knight';
    if (this.bishop.has(square)) return 'bishop';
    if (this.rook.has(square)) return 'rook';
    if (this.queen.has(square)) return 'queen';
    return this.king.has(square) ? 'king' : undefined;
  }
}
