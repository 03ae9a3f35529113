import { Board } from 'chessops/board';
import { type Chess, type Context, Position } from 'chessops/chess';
import type { SquareSet } from 'chessops/squareSet';
import { type Color, isNormal, type Move, type Role, type Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { attackersOn, blockersOn } from './attackers.ts';
import { playPlainMove } from './play.ts';

/** Its constructor does nothing, and is private only to keep a board from being left without its sets. */
const BlankBoard = Board as unknown as new () => Board;

/** chessops' board with each set named, since looking one up by its role is what makes that slow. */
class QuickBoard extends BlankBoard {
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

/** chessops' `Chess`, with the same answers. The few methods that take most of a review's time are quicker. */
export class QuickChess extends Position {
  static copyOf(position: Chess): QuickChess {
    const { castles } = position;
    const copy = new QuickChess('chess');
    copy.board = QuickBoard.copyOf(position.board);
    copy.pockets = undefined;
    copy.turn = position.turn;
    // Once nobody can castle, no move changes it.
    copy.castles = castles.castlingRights.isEmpty() ? castles : castles.clone();
    copy.epSquare = position.epSquare;
    copy.remainingChecks = undefined;
    copy.halfmoves = position.halfmoves;
    copy.fullmoves = position.fullmoves;
    return copy;
  }

  override clone(): QuickChess {
    return QuickChess.copyOf(this);
  }

  override play(move: Move): void {
    if (!isNormal(move) || !playPlainMove(this, move)) super.play(move);
  }

  override kingAttackers(square: Square, attacker: Color, occupied: SquareSet): SquareSet {
    return attackersOn(this.board, square, attacker, occupied);
  }

  override ctx(): Context {
    const { board } = this;
    const king = board.kingOf(this.turn);
    if (king === undefined) return super.ctx();
    const enemy = opposite(this.turn);
    return {
      king,
      blockers: blockersOn(board, king, enemy),
      checkers: attackersOn(board, king, enemy, board.occupied),
      variantEnd: false,
      mustCapture: false,
    };
  }

  override isCheckmate(context?: Context): boolean {
    return this.isCheck() && super.isCheckmate(context);
  }

  override isInsufficientMaterial(): boolean {
    return this.board.pawn.isEmpty() && super.isInsufficientMaterial();
  }
}
