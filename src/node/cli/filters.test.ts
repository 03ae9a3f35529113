import { expect, test } from 'vitest';
import { FILTERS } from '../../choices/filters.ts';
import { optionsFor } from './filters.ts';

test.each([FILTERS.last, FILTERS.rated])(
  'a filter of two words gets a flag like the others, and its value by name',
  (entry) => {
    const [option] = optionsFor('minMoves', entry);
    expect([option.long, option.attributeName()]).toEqual(['--min-moves', 'minMoves']);
  },
);
