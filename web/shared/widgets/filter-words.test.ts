import { expect, test, vi } from 'vitest';
import { filtersInWords } from './filter-words.ts';

// The real host reads the browser's address as it loads.
vi.mock('#host', () => ({ host: {} }));

test.each([
  ['2025-03-31', 'From: 31 March 2025'],
  ['2025.03', 'From: March 2025'],
  ['2025', 'From: 2025'],
  ['2025-02-30', 'From: 2025-02-30'],
])('the date %s of an address reads "%s"', (since, words) => expect(filtersInWords({ since })).toEqual([words]));
