import { expect, test } from 'vitest';
import { wasLost } from './cleared.tsx';

test.each([
  ['white', { cp: -300 }, true],
  ['white', { cp: -299 }, false],
  ['black', { cp: 300 }, true],
  ['black', { cp: -400 }, false],
  ['black', { mate: 5 }, true],
  ['white', { mate: 5 }, false],
  ['white', null, false],
])('%s at %o was lost: %s', (color, score, expected) => expect(wasLost(color, score)).toBe(expected));
