import type { Color } from 'chessops/types';
import type { Score } from './score.ts';

export type { Color };
export type ByColor<T> = Record<Color, T>;

export const byColor = <T>(make: (color: Color) => T): ByColor<T> => ({ white: make('white'), black: make('black') });

export const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'] as const;
export type Result = (typeof RESULTS)[number];

export interface Opening {
  eco: string;
  name: string;
  family: string;
}

/** All that analysis and grading need of a game. */
export interface GameLine {
  /** The set-up position, or null for the standard start. */
  fen: string | null;
  /** UCI, with castling as king takes rook. */
  moves: string[];
  result: Result;
}

export interface Game extends GameLine {
  /** What findings call it, where it has been given one. */
  id?: string;
  white: string;
  black: string;
  /** Standard tags have their usual letter case, whatever the file had. */
  tags: Record<string, string>;
  opening: Opening | null;
  /** How many plies lead to the last named position. */
  bookPlies: number;
  /** Seconds left after each move; null when the game has no clock readings. */
  clocks: (number | null)[] | null;
  /** The file's `[%eval]` for each position, the start first; null when it has none. */
  evals: (Score | null)[] | null;
  /** The game as it was written, with its comments and variations. */
  text: string;
}

export const OUTCOMES = ['win', 'draw', 'loss'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeFor(color: Color, result: Result): Outcome | null {
  if (result === '*') return null;
  if (result === '1/2-1/2') return 'draw';
  return (result === '1-0') === (color === 'white') ? 'win' : 'loss';
}

/** Names match in any letter case and spacing. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s*,\s*/g, ', ')
    .replace(/\s+/g, ' ')
    .trim();
