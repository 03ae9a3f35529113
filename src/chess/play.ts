import type { Board } from 'chessops/board';
import type { Chess } from 'chessops/chess';
import type { SquareSet } from 'chessops/squareSet';
import type { NormalMove, Square } from 'chessops/types';

const stepped = (set: SquareSet, from: Square, to: Square): SquareSet => set.without(from).with(to);

/** Each set is named, since looking one up by its role is what makes chessops' `play` slow. */
function step(board: Board, from: Square, to: Square): void {
  if (board.pawn.has(from)) board.pawn = stepped(board.pawn, from, to);
  else if (board.knight.has(from)) board.knight = stepped(board.knight, from, to);
  else if (board.bishop.has(from)) board.bishop = stepped(board.bishop, from, to);
  else if (board.rook.has(from)) board.rook = stepped(board.rook, from, to);
  else if (board.queen.has(from)) board.queen = stepped(board.queen, from, to);
  else board.king = stepped(board.king, from, to);
  if (board.white.has(from)) board.white = stepped(board.white, from, to);
  else board.black = stepped(board.black, from, to);
  board.occupied = stepped(board.occupied, from, to);
}

function remove(board: Board, square: Square): void {
  if (board.pawn.has(square)) board.pawn = board.pawn.without(square);
  else if (board.knight.has(square)) board.knight = board.knight.without(square);
  else if (board.bishop.has(square)) board.bishop = board.bishop.without(square);
  else if (board.rook.has(square)) board.rook = board.rook.without(square);
  else if (board.queen.has(square)) board.queen = board.queen.without(square);
  else board.king = board.king.without(square);
  if (board.white.has(square)) board.white = board.white.without(square);
  else board.black = board.black.without(square);
}

/** A step or capture by the side to move, which has nothing to do with castling, promotion or en passant. */
function isPlain({ board, castles, turn, epSquare }: Chess, { from, to, promotion }: NormalMove): boolean {
  const own = turn === 'white' ? board.white : board.black;
  if (!own.has(from) || own.has(to) || promotion || to === epSquare || board.promoted.nonEmpty()) return false;
  const rights = castles.castlingRights;
  if (board.king.has(from)) return !rights.intersects(own) && !rights.has(to) && Math.abs(to - from) !== 2;
  return !rights.has(from) && !rights.has(to);
}

/** Plays most moves as `position.play` does. False for the others, which it leaves to that. */
export function playPlainMove(position: Chess, move: NormalMove): boolean {
  if (!isPlain(position, move)) return false;
  const { board } = position;
  const { from, to } = move;
  const isPawn = board.pawn.has(from);
  const captures = board.occupied.has(to);
  if (captures) remove(board, to);
  step(board, from, to);
  position.epSquare = isPawn && Math.abs(from - to) === 16 ? (from + to) >> 1 : undefined;
  position.halfmoves = isPawn || captures ? 0 : position.halfmoves + 1;
  if (position.turn === 'black') position.fullmoves++;
  position.turn = position.turn === 'white' ? 'black' : 'white';
  return true;
}

/** The same as `position.play`, for loops over every move of an import. */
export function playLegal(position: Chess, move: NormalMove): void {
  if (!playPlainMove(position, move)) position.play(move);
}
