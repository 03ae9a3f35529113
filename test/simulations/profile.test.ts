// The sample's games, with either side as the player. `bench/profile.ts` does the same with real histories.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { historyOfGames, profileIn } from '../../bench/histories.ts';
import { drawn, withWeakness } from '../../bench/planted-skills.ts';
import { seededRandom } from '../../bench/random.ts';
import { SKILL_IDS } from '../../src/coaching/profile/skills.ts';
import { idOf } from '../../src/pgn/identity.ts';
import { SAMPLE } from '../support/games.ts';

const { games } = JSON.parse(readFileSync(new URL('../../sample/analyses.json', import.meta.url), 'utf8'));
const sample = historyOfGames(SAMPLE.map((game) => ({ game, analysis: games[idOf(game)].analysis })));
const GAMES = 500;

test('with the sides swapped at random, at most 5% of histories have a skill that stands out', () => {
  const [random, histories] = [seededRandom(1), 500];
  const alarms = Array.from({ length: histories }, () => profileIn(sample, drawn(sample, 200, random)).skills).filter(
    (skills) => skills.some(({ standsOut }) => standsOut),
  );
  expect(alarms.length).toBeLessThanOrEqual(0.05 * histories);
});

// The sample's games swing far more than people's, so the weakness is larger than in the benchmark.
test.each(SKILL_IDS)('a weakness of 60 rating points in %s is named in most histories', (id) => {
  const [random, histories] = [seededRandom(2), 20];
  const named = Array.from({ length: histories }, () => {
    const planted = withWeakness({ ...sample, games: drawn(sample, GAMES, random) }, id, 60, random);
    return profileIn(sample, planted).skills.find((skill) => skill.id === id);
  }).filter(({ standsOut, rating }) => standsOut && rating < 0);
  expect(named.length).toBeGreaterThanOrEqual(0.8 * histories);
});
