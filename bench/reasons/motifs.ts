// Motifs against Lichess's puzzle themes, by the real path: the puzzle's first move is analysed as a one-move game.

import { at } from '../../src/at.ts';
import type { Analysis, Effort } from '../../src/chess/evaluation.ts';
import type { Game } from '../../src/chess/game.ts';
import { motifsOf } from '../../src/explain/consequence.ts';
import { factsAt } from '../../src/explain/facts.ts';
import { MOTIFS, type Motif } from '../../src/explain/motifs.ts';
import { embeddedAnalyst } from '../../test/support/session.ts';
import { type HALVES, type Puzzle, puzzlesIn } from '../puzzles.ts';
import { cacheIn } from './cache.ts';

interface Options {
  half: (typeof HALVES)[number];
  effort: Effort;
  /** A file that keeps the engine's lines between runs, for work on the detectors. */
  cache?: string;
}

interface Row {
  puzzles: number;
  precision: string;
  recall: string;
  F1: string;
}

const gameOf = ({ fen, moves }: Puzzle): Game => ({
  white: '?',
  black: '?',
  result: '*',
  tags: {},
  fen,
  moves: moves.slice(0, 1),
  opening: null,
  bookPlies: 0,
  clocks: null,
  evals: null,
  text: '',
});

async function analyseAll(puzzles: readonly Puzzle[], effort: Effort): Promise<Analysis[]> {
  const analyst = await embeddedAnalyst(1);
  return Promise.all(puzzles.map((puzzle) => analyst.analyse(gameOf(puzzle), effort))).finally(() => analyst.close());
}

function rowOf(motif: Motif, results: readonly { themes: string[]; motifs: Motif[] }[]): Row {
  const themed = results.filter(({ themes }) => themes.includes(motif));
  const claimed = results.filter(({ motifs }) => motifs.includes(motif));
  const both = claimed.filter(({ themes }) => themes.includes(motif)).length;
  return {
    puzzles: themed.length,
    precision: (both / claimed.length).toFixed(2),
    recall: (both / themed.length).toFixed(2),
    F1: ((2 * both) / (claimed.length + themed.length)).toFixed(2),
  };
}

export async function printMotifs({ half, effort, cache }: Options): Promise<void> {
  const puzzles = puzzlesIn(half);
  const analyses = await cacheIn<Analysis[]>(cache)(`${half} ${effort}`, () => analyseAll(puzzles, effort));
  const results = puzzles.map((puzzle, index) => ({
    themes: puzzle.themes,
    motifs: motifsOf(factsAt({ game: gameOf(puzzle), analysis: at(analyses, index) }, 0, null).likely.allowed),
  }));
  console.log(`As counted, in ${results.length} puzzles`);
  console.table(Object.fromEntries(MOTIFS.map((motif) => [motif, rowOf(motif, results)])));
}
