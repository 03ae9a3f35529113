import { expect, test } from 'vitest';
import { seededRandom } from '../../bench/random.ts';
import { gatheringsOf } from '../../src/coaching/gatherings.ts';
import { personOf } from '../../src/explain/person.ts';
import { Lists } from '../../src/history/lists.ts';
import { chanceOfAtLeast } from '../../src/patterns/statistics.ts';

const OPENINGS = ['French Defense', 'Italian Game', 'Sicilian Defense', 'English Opening'];
const CAUSES = ['ignoredThreat', 'allowedMate', 'missedTactic', 'allowedTactic'];

/** Each cause decides a tenth of each side's games, times `factor` for the player's ignored threats. */
function gatheringsWith({ factor = () => 1, lateness = 0 }, seed) {
  const random = seededRandom(seed);
  const sideOf = (index, isOwn) => {
    const [color, family] = [index % 2 === 0 ? 'white' : 'black', OPENINGS[(index >> 1) % OPENINGS.length]];
    const isPlanted = random() < 0.1 * (isOwn ? factor({ color, family }) : 1);
    const cause = isPlanted ? CAUSES[0] : CAUSES.slice(1)[Math.floor(random() * 9)];
    const number = Math.floor(5 + 30 * random()) + (isOwn && isPlanted ? lateness : 0);
    return {
      color,
      game: { opening: { family } },
      decision: cause ? { gameId: String(index), ply: 0, cause, number } : null,
    };
  };
  const [own, opponents] = [true, false].map((isOwn) =>
    Array.from({ length: 600 }, (_, index) => sideOf(index, isOwn)),
  );
  return gatheringsOf({ own, opponents, lists: new Lists(), person: personOf({ isReader: true }) });
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test('causes that fall anywhere are seldom said to gather', () => {
  expect(seeds(200).filter((seed) => gatheringsWith({}, seed).size > 0).length).toBeLessThanOrEqual(5);
});

test.each([
  ['color', 'black', { factor: ({ color }) => (color === 'black' ? 2.8 : 1) }],
  [
    'opening',
    'French Defense',
    { factor: ({ color, family }) => (color === 'black' && family === 'French Defense' ? 4 : 1) },
  ],
  ['moveNumber', expect.any(Number), { lateness: 15 }],
])('one that gathers by %s is named', (dimension, value, plant) => {
  const found = seeds(20).flatMap(
    (seed) =>
      gatheringsWith(plant, seed)
        .get('hanging')
        ?.find((each) => each.dimension === dimension) ?? [],
  );
  expect(found.length).toBeGreaterThanOrEqual(17);
  for (const gathering of found) expect(gathering.value).toEqual(value);
});

test("Fisher's test gives the lady tasting tea one chance in 70, and does not overflow", () => {
  expect(chanceOfAtLeast(4, 4, 4, 8)).toBeCloseTo(1 / 70, 12);
  expect(chanceOfAtLeast(3, 4, 4, 8)).toBeCloseTo(17 / 70, 12);
  expect(chanceOfAtLeast(5001, 25_000, 10_000, 50_000)).toBeCloseTo(0.4955, 3);
});
