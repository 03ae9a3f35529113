import type { Board } from 'chessops/board';
import type { Chess } from 'chessops/chess';
import { makeCastlingFen, makeFen } from 'chessops/fen';

const [SLASH, ZERO, TO_CAPITAL] = ['/'.charCodeAt(0), '0'.charCodeAt(0), -32];
const [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING] = [112, 110, 98, 114, 113, 107];

/** As a character code. */
function letterOn(board: Board, square: number): number {
  if (board.pawn.has(square)) return PAWN;
  if (board.knight.has(square)) return KNIGHT;
  if (board.bishop.has(square)) return BISHOP;
  if (board.rook.has(square)) return ROOK;
  return board.queen.has(square) ? QUEEN : KING;
}

function boardFen(board: Board): string {
  const codes: number[] = [];
  for (let first = 56; first >= 0; first -= 8) {
    let empty = 0;
    for (let square = first; square < first + 8; square++) {
      if (!board.occupied.has(square)) {
        empty++;
        continue;
      }
      if (empty > 0) codes.push(ZERO + empty);
      empty = 0;
      codes.push(letterOn(board, square) + (board.white.has(square) ? TO_CAPITAL : 0));
    }
    if (empty > 0) codes.push(ZERO + empty);
    if (first > 0) codes.push(SLASH);
  }
  return String.fromCharCode(...codes);
}

const MOST_HALFMOVES = 150;
const MOST_FULLMOVES = 9999;

/** What chessops' `makeFen` gives, several times as fast: an export writes one for every move. */
export function quickFen(position: Chess): string {
  const { board, castles, turn, epSquare, halfmoves, fullmoves } = position;
  const isUnusual = halfmoves > MOST_HALFMOVES || fullmoves < 1 || fullmoves > MOST_FULLMOVES;
  const mayTakeEnPassant =
    epSquare !== undefined && position.kingAttackers(epSquare, turn, board.occupied).intersects(board.pawn);
  if (isUnusual || mayTakeEnPassant) return makeFen(position.toSetup());
  const castling = castles.castlingRights.isEmpty() ? '-' : makeCastlingFen(board, castles.castlingRights);
  return `${boardFen(board)} ${turn === 'white' ? 'w' : 'b'} ${castling} - ${halfmoves} ${fullmoves}`;
}
