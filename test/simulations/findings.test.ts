import { expect, test } from 'vitest';
import { inventHistory, PLANTS } from '../../bench/invented-history.ts';
import { surveyOf } from '../../src/patterns/survey.ts';
import { LONG_GAMES } from '../support/games.ts';

const GAMES = 500;

const surveyFor = (plant, seed) => surveyOf(inventHistory(LONG_GAMES, GAMES, plant, seed).history);

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const [NOTHING, ...PLANTED] = Object.entries(PLANTS);

test('few histories with nothing planted get a finding', () => {
  const alarms = seeds(20).filter((seed) => surveyFor(NOTHING[1], seed).status === 'found');
  expect(alarms.length).toBeLessThanOrEqual(2);
});

test.each(PLANTED)('%s is found and named', (_, plant) => {
  const found = seeds(10).filter((seed) => surveyFor(plant, seed).findings.some(plant.isNamedBy));
  expect(found.length).toBeGreaterThanOrEqual(8);
});
