import { expect, test } from 'vitest';
import { expectedResult, fitSlope, USUAL_SLOPE } from './expected-result.ts';

/** Games in which the player's share of wins at each score is just what the slope says. */
const gamesBy = (slope, each) =>
  [-600, -200, 200, 600].flatMap((cp) =>
    Array.from({ length: each }, (_, index) => ({
      scores: [cp],
      points: Number(index + 0.5 < each * expectedResult(cp, slope)),
    })),
  );

test.each([0.001, 0.004])('many games give back a slope of %s', (slope) =>
  expect(Math.abs(fitSlope(gamesBy(slope, 500)) - slope)).toBeLessThan(0.00015),
);

test('few games are drawn toward the usual slope, even if they all agree', () => {
  expect(fitSlope([])).toBe(USUAL_SLOPE);
  expect(fitSlope([{ scores: [300], points: 1 }])).toBe(0.0023);
});

test('a long game counts no more than a short one', () => {
  const games = gamesBy(0.004, 50);
  expect(fitSlope([...games, { scores: Array(500).fill(900), points: 0 }])).toBe(
    fitSlope([...games, { scores: [900], points: 0 }]),
  );
});
