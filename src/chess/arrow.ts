import { type Chess, castlingSide } from 'chessops/chess';
import type { Square } from 'chessops/types';
import { kingCastlesTo } from 'chessops/util';
import { legalMove } from './position.ts';

/** Where the piece is seen to go, which for castling is the king's square. None for a move that is not legal here. */
export function travelOf(position: Chess, uci: string): { from: Square; to: Square } | undefined {
  const move = legalMove(position, uci) ?? legalMove(position, `${uci}q`);
  if (!move) return undefined;
  const side = castlingSide(position, move);
  return { from: move.from, to: side ? kingCastlesTo(position.turn, side) : move.to };
}

/** In Chess960 a king can castle without moving. Then the arrow points at its rook. */
export function arrowOf(position: Chess, uci: string): { from: Square; to: Square } | undefined {
  const travel = travelOf(position, uci);
  return travel && travel.from === travel.to ? legalMove(position, uci) : travel;
}
