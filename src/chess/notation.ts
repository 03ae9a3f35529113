import { type Chess, castlingSide } from 'chessops/chess';
import type { Color, Square } from 'chessops/types';
import { kingCastlesTo, makeUci } from 'chessops/util';
import { at } from '../at.ts';
import { afterMove, legalMove, moveOf } from './position.ts';
import { sanBetween } from './san.ts';

/** The legal start of an engine's line, with castling as king takes rook. */
export function legalLine(from: Chess, line: readonly string[]): string[] {
  const position = from.clone();
  const legal: string[] = [];
  for (const uci of line) {
    const move = legalMove(position, uci);
    if (!move) break;
    legal.push(makeUci(move));
    position.play(move);
  }
  return legal;
}

/** Legal to its end, and spelt as it is stored. */
export const isLegalLine = (from: Chess, line: readonly string[]): boolean =>
  legalLine(from, line).join() === line.join();

export function sanLine(from: Chess, line: readonly string[]): string[] {
  let position = from;
  return line.map((uci) => {
    const before = position;
    const move = moveOf(uci);
    position = afterMove(before, move);
    return sanBetween(before, move, position);
  });
}

export function sanOf(position: Chess, uci: string): string {
  const move = moveOf(uci);
  return sanBetween(position, move, afterMove(position, move));
}

/** A game's moves, with the positions that they have been found to lead to. */
export interface PlayedLine {
  /** The start first. */
  positions: readonly Chess[];
  sans: readonly string[];
}

export const playedLine = (moves: readonly string[], positions: readonly Chess[]): PlayedLine => ({
  positions,
  sans: moves.map((uci, ply) => sanBetween(at(positions, ply), moveOf(uci), at(positions, ply + 1))),
});

interface Turn {
  number: number;
  color: Color;
}

export const turnOf = (position: Chess): Turn => ({ number: position.fullmoves, color: position.turn });

/** `12.Nf3` or `12...Nf6`. */
export const numbered = ({ number, color }: Turn, san: string): string =>
  `${number}${color === 'white' ? '.' : '...'}${san}`;

/** Each move of a line as people write it: `12...Nf6`, `13.e5`, `Nd5`. */
export function numberedLine({ number, color }: Turn, sans: readonly string[]): string[] {
  const offset = color === 'white' ? 0 : 1;
  return sans.map((san, index) => {
    const ply = index + offset;
    if (ply % 2 === 0) return numbered({ number: number + ply / 2, color: 'white' }, san);
    return index === 0 ? numbered({ number, color }, san) : san;
  });
}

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
