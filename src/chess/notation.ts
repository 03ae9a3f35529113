import type { Chess } from 'chessops/chess';
import { makeSanAndPlay } from 'chessops/san';
import type { Color } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { legalMove, moveOf } from './position.ts';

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

export function sanLine(from: Chess, line: readonly string[]): string[] {
  const position = from.clone();
  return line.map((uci) => makeSanAndPlay(position, moveOf(uci)));
}

export const sanOf = (position: Chess, uci: string): string => makeSanAndPlay(position.clone(), moveOf(uci));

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
