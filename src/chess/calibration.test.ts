import { expect, test } from 'vitest';
import { calibrated, EMBEDDED_EVALUATOR } from './calibration.ts';
import { TABLEBASE_WIN_CP } from './score.ts';

const searched = (score, nodes) => ({ score, line: ['e2e4'], depth: 9, nodes });
const scoreOf = (score, nodes, circumstances = {}) =>
  calibrated(searched(score, nodes), { evaluator: EMBEDDED_EVALUATOR, men: 32, ...circumstances }).score;

test('a score grows more for a shorter search and an emptier board, and alike for both colours', () => {
  expect([300_000, 150_000, 1000, 1].map((nodes) => scoreOf({ cp: 100 }, nodes).cp)).toEqual([100, 102, 116, 116]);
  expect(scoreOf({ cp: 100 }, 150_000, { men: 12 })).toEqual({ cp: 105 });
  expect([25, -25].map((cp) => scoreOf({ cp }, 150_000).cp)).toEqual([26, -26]);
});

test("mates, tablebase wins, dead draws and another engine's scores stay as they are", () => {
  for (const score of [{ mate: -3 }, { cp: TABLEBASE_WIN_CP }, { cp: 0 }])
    expect(scoreOf(score, 1000, { earlier: { cp: 80 } })).toEqual(score);
  expect(scoreOf({ cp: 100 }, 1000, { evaluator: 'Stockfish 15.1' })).toEqual({ cp: 100 });
});

test('a shorter search of the position has a fifth of the say, up to 20 centipawns', () => {
  const after = (earlier) => scoreOf({ cp: 100 }, 150_000, { earlier }).cp;
  expect([after({ cp: 52 }), after({ cp: -700 }), after({ mate: 4 })]).toEqual([92, 82, 102]);
});

test('what the engine said is kept, and nothing is calibrated twice', () => {
  const circumstances = { evaluator: EMBEDDED_EVALUATOR, men: 32 };
  const once = calibrated(searched({ cp: 100 }, 1000), circumstances);
  expect(once).toMatchObject({ score: { cp: 116 }, said: { cp: 100 } });
  expect(calibrated(once, circumstances)).toEqual(once);
});
