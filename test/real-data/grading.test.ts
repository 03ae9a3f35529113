import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accuracyBias, kappa, matchOf } from '../../bench/agreement.ts';
import { dataPath } from '../../bench/data.ts';
import { referenceSet } from '../../bench/reference-sets.ts';
import { analyseGames } from '../../dist/index.js';
import { seenBy } from '../../src/chess/score.ts';
import { lichessAccuracy, START_SCORE } from '../../src/grading/lichess-scale.ts';
import { json, newFile, output, pawnprint } from '../support/program.ts';

const recordsIn = (file) =>
  readFileSync(dataPath(file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test("the lichess scale gives all 200 of Lichess's ACPL values", async () => {
  const file = 'lichess-api/analysed-100.ndjson';
  const { games } = await json([
    'review',
    '--check=none',
    dataPath(file),
    '--use-evals',
    '--no-reasons',
    '--scale',
    'lichess',
    '--effort',
    'quick',
  ]);
  const published = recordsIn(file).map(({ players }) => ({
    white: players.white.analysis.acpl,
    black: players.black.analysis.acpl,
  }));
  expect(published).toHaveLength(100);
  expect(games.map((game) => game.acpl)).toEqual(published);
});

test('and its 8 accuracies', () => {
  const records = recordsIn('lichess-api/accuracy.ndjson');
  expect(records).toHaveLength(4);
  for (const { players, analysis } of records) {
    const scores = [START_SCORE, ...analysis.map(({ eval: cp, mate }) => (mate ? { mate } : { cp }))];
    const steps = analysis.map((_, ply) => {
      const color = ply % 2 === 0 ? 'white' : 'black';
      return { color, before: seenBy(color, scores[ply]), after: seenBy(color, scores[ply + 1]) };
    });
    const { white, black } = lichessAccuracy(steps);
    expect([white, black].map(Math.round)).toEqual([players.white.analysis.accuracy, players.black.analysis.accuracy]);
  }
});

test.concurrent('quick labels agree with a long search far beyond chance', async () => {
  const set = referenceSet('report');
  const { analysed } = await analyseGames(
    set.map(({ game }) => game),
    { effort: 'quick', check: false },
  );
  const matches = set.map((judged, index) => matchOf(judged, analysed[index].analysis));
  expect(kappa(matches)).toBeGreaterThan(0.55);
  expect(Math.abs(accuracyBias(matches))).toBeLessThan(1);
});

test.concurrent('a native engine with tablebases shows a result, not pawns', async () => {
  const game = newFile('a.pgn', '[FEN "8/8/8/8/8/k7/3pP3/4K3 w - - 0 1"]\n\n1. Kxd2 Kb2 *');
  const text = await output([
    'review',
    '--check=none',
    game,
    '--engine',
    'stockfish',
    '--syzygy',
    dataPath('syzygy'),
    '--effort',
    'quick',
  ]);
  expect(text).toMatch(/with tablebases[\s\S]*1-0 \(tablebase\)/);
});

test.concurrent('a real engine that ignores limits in nodes is refused with that cause', async () => {
  const { code, stderr } = await pawnprint([
    'review',
    '--check=none',
    newFile('a.pgn', '1. e4 e5 *'),
    '--engine',
    'toga2',
    '--effort',
    'quick',
  ]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Toga.* ignores limits in nodes/)]);
});
