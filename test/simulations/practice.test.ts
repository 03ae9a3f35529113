import { expect, test } from 'vitest';
import { STRENGTHS, simulatePractice } from '../../bench/simulated-practice.ts';
import { mean } from '../../src/grading/labels.ts';

test.each(STRENGTHS)('players of %i solve about three cards in four by their third session', (strength) => {
  const solved = mean(simulatePractice(strength, { players: 50, sessions: 3, seed: 2 }).map((shares) => shares[2]));
  expect(solved).toBeGreaterThan(0.65);
  expect(solved).toBeLessThan(0.85);
});
