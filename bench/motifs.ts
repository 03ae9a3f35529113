// Motifs against Lichess's puzzle themes, by the real path: the puzzle's first move is analysed as a one-move game.
// Even rows are for development, and odd rows for the figures that are reported.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { at } from '../src/at.ts';
import { type Analysis, EFFORTS } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import { legalLine } from '../src/chess/notation.ts';
import { startPosition } from '../src/chess/position.ts';
import { MOTIFS } from '../src/explain/motifs.ts';
import { reviewGame } from '../src/explain/review.ts';
import { embeddedAnalyst } from '../test/support/session.ts';
import { dataPath } from './data.ts';

const { values } = parseArgs({
  options: {
    half: { type: 'string', default: 'report' },
    effort: { type: 'string', default: 'standard' },
    // Keeps the engine's lines between runs, for work on the detectors.
    cache: { type: 'string' },
  },
});

const puzzles = readFileSync(dataPath('puzzles/puzzles.csv'), 'utf8')
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .filter((_, index) => index % 2 === (values.half === 'develop' ? 0 : 1))
  .map((row) => {
    const [, fen = '', line = '', , themes = ''] = row.split(',');
    const moves = legalLine(startPosition(fen), line.split(' ').slice(0, 1));
    const game: Game = {
      white: '?',
      black: '?',
      result: '*',
      tags: {},
      fen,
      moves,
      opening: null,
      bookPlies: 0,
      clocks: null,
      evals: null,
      text: '',
    };
    return { game, themes: themes.split(' ') };
  });

async function analyseAll(): Promise<Analysis[]> {
  if (values.cache && existsSync(values.cache)) return JSON.parse(readFileSync(values.cache, 'utf8'));
  const analyst = await embeddedAnalyst();
  const effort = EFFORTS.find((known) => known === values.effort) ?? 'standard';
  const analyses = await Promise.all(puzzles.map(({ game }) => analyst.analyse(game, effort)));
  await analyst.close();
  if (values.cache) writeFileSync(values.cache, JSON.stringify(analyses));
  return analyses;
}

const analyses = await analyseAll();
const found = puzzles.map(({ game }, index) => at(reviewGame(game, at(analyses, index), 'centipawn').moves, 0).motifs);
const rows = MOTIFS.map((motif) => {
  const themed = puzzles.filter(({ themes }) => themes.includes(motif)).length;
  const claimed = found.filter((motifs) => motifs.includes(motif)).length;
  const both = puzzles.filter(({ themes }, index) => themes.includes(motif) && at(found, index).includes(motif)).length;
  const [precision, recall, f1] = [both / claimed, both / themed, (2 * both) / (claimed + themed)].map((value) =>
    value.toFixed(2),
  );
  return [motif, { puzzles: themed, precision, recall, F1: f1 }];
});
console.table(Object.fromEntries(rows));
