import type { Chess } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { NormalMove, Role } from 'chessops/types';
import { makeSquare } from 'chessops/util';

const LETTERS: Record<Exclude<Role, 'pawn'>, string> = { knight: 'N', bishop: 'B', rook: 'R', queen: 'Q', king: 'K' };
const SQUARES = Array.from({ length: 64 }, (_, square) => makeSquare(square));

/** Without its check sign. Undefined for castling, a promotion, and a move that a like piece might make too. */
function plainSan(before: Chess, { from, to, promotion }: NormalMove): string | undefined {
  const { board, turn } = before;
  const role = board.getRole(from);
  if (!role || promotion) return undefined;
  const captures = board.occupied.has(to);
  if (role === 'pawn') return captures || from % 8 !== to % 8 ? `${SQUARES[from]?.[0]}x${SQUARES[to]}` : SQUARES[to];
  if (role === 'king' && (board[turn].has(to) || Math.abs(to - from) === 2)) return undefined;
  const others = before.kingAttackers(to, turn, board.occupied).without(from);
  if (others.nonEmpty() && others.intersects(board[role])) return undefined;
  return `${LETTERS[role]}${captures ? 'x' : ''}${SQUARES[to]}`;
}

/** What chessops' `makeSan` gives. That plays the move, and then looks for stalemate too. */
export function sanBetween(before: Chess, move: NormalMove, after: Chess): string {
  const san = plainSan(before, move);
  if (san === undefined) return makeSan(before, move);
  if (!after.isCheck()) return san;
  return san + (after.hasDests() ? '+' : '#');
}
