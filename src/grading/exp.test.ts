import { expect, test } from 'vitest';
import { exp } from './exp.ts';

test('it is within the last digit of Math.exp', () => {
  const powers = Array.from({ length: 4001 }, (_, index) => (index - 2000) * 0.0137);
  expect(powers.filter((power) => Math.abs(exp(power) / Math.exp(power) - 1) > 2 * Number.EPSILON)).toEqual([]);
  expect(exp(0)).toBe(1);
});
