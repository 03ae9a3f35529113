import { expect, test } from 'vitest';
import { COURSES, drawGames, historyOfDraws, PLANTS } from '../../bench/invented-history.ts';
import { variedPool } from '../../bench/varied-pool.ts';
import { discover } from '../../src/patterns/findings/search.ts';
import { moveTableOf } from '../../src/patterns/move-table.ts';
import { LONG_GAMES } from '../support/games.ts';

const GAMES = 500;
const POOL = variedPool(LONG_GAMES, 0);

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const DRAWS = seeds(40).map((seed) => drawGames(POOL, GAMES, seed));
const [NOTHING, ...PLANTED] = Object.entries(PLANTS);

const weaknessesFor = (plant, course, seed) =>
  discover(moveTableOf(historyOfDraws(DRAWS[seed], plant, course).history))
    .found.filter(({ ratio }) => ratio > 1)
    .map(({ slice }) => ({ dimension: slice.kind.dimension, value: slice.value }));

test.each(Object.entries(COURSES))('with %s scores, few histories with nothing planted get a finding', (_, course) => {
  expect(seeds(40).filter((seed) => weaknessesFor(NOTHING[1], course, seed).length > 0).length).toBeLessThanOrEqual(4);
});

// Drifting scores decide the most moves, and so leave the fewest to find it in.
test.each(PLANTED)('%s is found and named', (_, plant) => {
  // At the 85% that the benchmark measures for the hardest case, one run in sixty would name fewer than 10 of 15.
  let found = 0;
  for (let seed = 0; seed < 15 && found < 10; seed++)
    if (weaknessesFor(plant, COURSES.drifting, seed).some(plant.isNamedBy)) found++;
  expect(found).toBe(10);
});
