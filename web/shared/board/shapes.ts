import type { DrawBrush, DrawShape } from '@lichess-org/chessground/draw';
import type { Chess } from 'chessops/chess';
import type { SquareName } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { arrowOf } from '../../../src/chess/notation.ts';
import { moveOf } from '../../../src/chess/position.ts';

/** Pages say what a shape means, and never its colour, so that a colour means one thing on every board. */
const COLOURS = { played: '#d01f14', better: '#0a7d2c', reply: '#7a1fc4', engine: '#0b57c9', usual: '#1f2a37' };
export type Meaning = keyof typeof COLOURS;

/** An arrow with a `share` of games is the wider for more of them. */
export type Shape = { meaning: Meaning } & ({ uci: string; share?: number } | { square: SquareName });

const [LEAST_WIDTH, WIDTH_OF_ALL] = [4, 10];

export const BRUSHES: Record<string, DrawBrush> = Object.fromEntries(
  Object.entries(COLOURS).map(([key, color]) => [key, { key, color, opacity: 1, lineWidth: 11 }]),
);

export const arrow = (meaning: Meaning, uci: string | null | undefined): Shape[] => (uci ? [{ meaning, uci }] : []);

export const rings = (meaning: Meaning, squares: readonly SquareName[]): Shape[] =>
  squares.map((square) => ({ meaning, square }));

/** Says which piece should move, and not where to. */
export const hintRing = (uci: string | undefined): Shape[] =>
  rings('better', uci ? [makeSquare(moveOf(uci).from)] : []);

/** An arrow whose move is not legal in this position is left out. */
export const drawingsOn = (position: Chess, shapes: readonly Shape[]): DrawShape[] =>
  shapes.flatMap((shape): DrawShape[] => {
    if ('square' in shape) return [{ orig: shape.square, brush: shape.meaning }];
    const squares = arrowOf(position, shape.uci);
    if (!squares) return [];
    const drawing = { orig: makeSquare(squares.from), dest: makeSquare(squares.to), brush: shape.meaning };
    if (shape.share === undefined) return [drawing];
    return [{ ...drawing, modifiers: { lineWidth: Math.round(LEAST_WIDTH + WIDTH_OF_ALL * shape.share) } }];
  });
