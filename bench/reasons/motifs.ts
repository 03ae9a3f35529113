// Motifs against Lichess's puzzle themes, by the real path: the puzzle's first move is analysed as a one-move game.

import { readFileSync } from 'node:fs';
import { checkMove } from '../../src/analysis/check.ts';
import { HumanModel } from '../../src/app/analysis/human-model.ts';
import { at } from '../../src/at.ts';
import type { Check } from '../../src/chess/check.ts';
import type { Analysis, Effort } from '../../src/chess/evaluation.ts';
import type { Game } from '../../src/chess/game.ts';
import { legalLine } from '../../src/chess/notation.ts';
import { startPosition } from '../../src/chess/position.ts';
import { Engine } from '../../src/engine/engine.ts';
import { motifsOf } from '../../src/explain/consequence.ts';
import { factsAt } from '../../src/explain/facts.ts';
import { MOTIFS, type Motif } from '../../src/explain/motifs.ts';
import { reviewGame } from '../../src/explain/review.ts';
import { isError } from '../../src/grading/labels.ts';
import { processEngines } from '../../src/node/engine-process.ts';
import { WEIGHTS_FILE } from '../../src/node/weights-file.ts';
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
  /** How many puzzles also get the check that comes before a review is read. */
  checked?: number;
}

interface Puzzle {
  game: Game;
  themes: string[];
}

interface Analysed extends Puzzle {
  analysis: Analysis;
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

/** A row for each motif, for `console.table`. */
function tableOf(puzzles: readonly Analysed[], read: (puzzle: Analysed) => Motif[]): Record<string, Row> {
  const results = puzzles.map((puzzle) => ({ themes: puzzle.themes, motifs: read(puzzle) }));
  return Object.fromEntries(MOTIFS.map((motif) => [motif, rowOf(motif, results)]));
}

const counted = (puzzle: Analysed): Motif[] => motifsOf(factsAt(puzzle, 0, null).likely.allowed);

const reviewed = ({ game, analysis }: Analysed) => at(reviewGame(game, analysis, 'centipawn').moves, 0);

/** As in the app, a move is checked only if it is labelled an error. */
async function checkAll(puzzles: readonly Analysed[]): Promise<Check[][]> {
  const weights = await new HumanModel(WEIGHTS_FILE).weights();
  const engine = await Engine.start(processEngines({}));
  try {
    const checks: Check[][] = [];
    for (const puzzle of puzzles)
      checks.push(isError(reviewed(puzzle).label) ? [await checkMove(puzzle.game, 0, engine, weights)] : []);
    return checks;
  } finally {
    await engine.stop();
  }
}

export async function printMotifs({ half, effort, cache, checked = 0 }: Options): Promise<void> {
  const [puzzles, cached] = [puzzlesIn(half), cacheIn<Analysis[]>(cache)];
  const analyses = await cached(`${half} ${effort}`, () => analyseAll(puzzles, effort));
  const all = puzzles.map((puzzle, index) => ({ ...puzzle, analysis: at(analyses, index) }));
  console.log(`As counted, in ${all.length} puzzles`);
  console.table(tableOf(all, counted));
  if (checked === 0) return;
  const some = all.slice(0, checked);
  console.log(`As counted, in the first ${some.length}`);
  console.table(tableOf(some, counted));
  const withChecks = await cached(`${half} ${effort} checked ${checked}`, async () =>
    (await checkAll(some)).map((checks, index) => ({ ...at(analyses, index), checks })),
  );
  console.log(`As a review shows them after its check, in the same ${some.length}`);
  const read = some.map((puzzle, index) => ({ ...puzzle, analysis: at(withChecks, index) }));
  console.table(tableOf(read, (puzzle) => reviewed(puzzle).motifs));
}
