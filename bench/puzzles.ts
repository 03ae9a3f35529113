import { readFileSync } from 'node:fs';
import { legalLine } from '../src/chess/notation.ts';
import { startPosition } from '../src/chess/position.ts';
import type { Weights } from '../src/human/weights.ts';
import { type Signs, signsOf } from '../src/practice/difficulty.ts';
import { stepsOf } from '../src/practice/fresh/exercises.ts';
import { dataPath } from './data.ts';

/** Even rows are for development, and odd rows for the figures that are reported. */
export const HALVES = ['develop', 'report'] as const;

/** One of Lichess's. Its first move is the error, and the others refute it. */
export interface Puzzle {
  fen: string;
  moves: string[];
  rating: number;
  themes: string[];
}

function parsePuzzle(row: string): Puzzle {
  const [, fen = '', line = '', rating, themes = ''] = row.split(',');
  return {
    fen,
    moves: legalLine(startPosition(fen), line.split(' ')),
    rating: Number(rating),
    themes: themes.split(' '),
  };
}

export const puzzlesIn = (half: (typeof HALVES)[number]): Puzzle[] =>
  readFileSync(dataPath('puzzles/puzzles.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .filter((_, index) => index % HALVES.length === HALVES.indexOf(half))
    .map(parsePuzzle);

export const signsOfPuzzle = (weights: Weights, { fen, moves }: Puzzle): Signs =>
  signsOf(weights, stepsOf({ fen, moves: moves.slice(0, 1), line: moves.slice(1) }));
