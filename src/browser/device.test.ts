import { expect, test } from 'vitest';
import { enginesFor } from './device.ts';

test.each([
  ['a cheap phone', 8, 2, true, 1],
  ['a phone with half a gigabyte', 4, 0.5, true, 1],
  ['a good phone', 8, 8, true, 4],
  ['a phone that does not tell its memory', 6, undefined, true, 2],
  ['a small laptop', 8, 4, false, 4],
  ['a laptop with two cores', 2, 8, false, 2],
  ['a large desktop that does not tell its memory', 32, undefined, false, 8],
])('%s gets engines by its cores and memory', (_, cores, memory, isHandheld, engines) => {
  expect(enginesFor({ cores, memory, isHandheld })).toBe(engines);
});
