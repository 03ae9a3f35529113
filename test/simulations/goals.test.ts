import { expect, test } from 'vitest';
import { firstCalled, LATER_GAMES, lessened } from '../../bench/goal-looks.ts';
import { seededRandom } from '../../bench/random.ts';
import { judgeChange } from '../../src/coaching/change.ts';

const [HISTORIES, CAUSES, EARLIER_GAMES] = [400, 8, 200];

/** About 0.8 errors a game, in games of different lengths and on good and bad days. */
function gamesFrom(random, games) {
  return Array.from({ length: games }, () => {
    const [exposure, form] = [10 + Math.floor(random() * 30), 0.25 + 1.5 * random()];
    let count = 0;
    for (let move = 0; move < exposure; move++) if (random() < 0.033 * form) count++;
    return { kind: 'all', count, exposure };
  });
}

const rateOf = (games) =>
  games.reduce((sum, { count }) => sum + count, 0) / games.reduce((sum, { exposure }) => sum + exposure, 0);

/** All causes are equally common, so the one that is chosen looks worst by luck alone. */
const players = Array.from({ length: HISTORIES }, (_, seed) => {
  const random = seededRandom(seed);
  const [before] = Array.from({ length: CAUSES }, () => gamesFrom(random, EARLIER_GAMES)).sort(
    (a, b) => rateOf(b) - rateOf(a),
  );
  return { before, later: gamesFrom(random, LATER_GAMES).map((game) => [game]), random };
});

test('with no real change, the worst-looking cause is seldom called better in 30 looks', () => {
  const calls = players.map(({ before, later }) => firstCalled(before, later));
  expect(calls.filter(({ better }) => better).length).toBeLessThanOrEqual(0.05 * HISTORIES);
  expect(calls.filter(({ noChange }) => noChange <= 150).length).toBeGreaterThan(0.9 * HISTORIES);
});

test('a cause that is halved is called better within 150 games', () => {
  const called = players.filter(
    ({ before, later, random }) => firstCalled(before, lessened(later, 0.5, random).slice(0, 150)).better,
  );
  expect(called.length).toBeGreaterThanOrEqual(0.8 * HISTORIES);
});

test('one that is doubled is called worse', () => {
  const [{ before, later }] = players;
  expect(
    judgeChange(
      before,
      later.flat().map((game) => ({ ...game, count: 2 * game.count })),
    ).verdict,
  ).toBe('worse');
});

test('the games still needed count down', () => {
  const [{ before, later }] = players;
  const [atFirst, afterTen] = [0, 10].map((games) => judgeChange(before, later.slice(0, games).flat()));
  expect([atFirst.verdict, afterTen.verdict]).toEqual(['tooEarly', 'tooEarly']);
  expect(atFirst.gamesNeeded - afterTen.gamesNeeded).toBe(10);
});
