// Motifs against Lichess's puzzle themes, by the real path: the puzzle's first move is analysed as a one-move game.

import { readFileSync } from 'node:fs';
import { at } from '../../src/at.ts';
import type { Analysis, Effort } from '../../src/chess/evaluation.ts';
import type { Game } from '../../src/chess/game.ts';
import { legalLine } from '../../src/chess/notation.ts';
import { startPosition } from '../../src/chess/position.ts';
import { motifsOf } from '../../src/explain/consequence.ts';
import { factsAt } from '../../src/explain/facts.ts';
import { MOTIFS, type Motif } from '../../src/explain/motifs.ts';
import { embeddedAnalyst } from '../../test/support/session.ts';
import { dataPath } from '../data.ts';
import { cacheIn } from './cache.ts';

/** Even rows are for development, and odd rows for the figures that are reported. */
export const HALVES = ['develop', 'report'] as const;

interface Options {
  half: (typeof HALVES)[number];
  effort: Effort;
  /** A file that keeps the engine's lines between runs, for work on the detectors. */
  cache?: string;
}

interface Puzzle {
  game: Game;
  themes: string[];
}

interface Row {
  puzzles: number;
  precision: string;
  recall: string;
  F1: string;
}

function parsePuzzle(row: string): Puzzle {
  const [, fen = '', line = '', , themes = ''] = row.split(',');
  const game: Game = {
    white: '?',
    black: '?',
    result: '*',
    tags: {},
    fen,
    moves: legalLine(startPosition(fen), line.split(' ').slice(0, 1)),
    opening: null,
    bookPlies: 0,
    clocks: null,
    evals: null,
    text: '',
  };
  return { game, themes: themes.split(' ') };
}

const puzzlesIn = (half: Options['half']): Puzzle[] =>
  readFileSync(dataPath('puzzles/puzzles.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .filter((_, index) => index % HALVES.length === HALVES.indexOf(half))
    .map(parsePuzzle);

async function analyseAll(puzzles: readonly Puzzle[], effort: Effort): Promise<Analysis[]> {
  const analyst = await embeddedAnalyst(1);
  return Promise.all(puzzles.map(({ game }) => analyst.analyse(game, effort))).finally(() => analyst.close());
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
  const results = puzzles.map(({ game, themes }, index) => ({
    themes,
    motifs: motifsOf(factsAt({ game, analysis: at(analyses, index) }, 0, null).likely.allowed),
  }));
  console.log(`As counted, in ${results.length} puzzles`);
  console.table(Object.fromEntries(MOTIFS.map((motif) => [motif, rowOf(motif, results)])));
}
