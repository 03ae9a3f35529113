import { againstOpponents } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { TRAITS } from '../move-table.ts';
import { besideOpponents } from '../sentences.ts';

export const clock: Kind<'clock'> = {
  dimension: 'clock',
  share: 'pooled',
  comparison: againstOpponents,
  slices: ({ withTrait }) => [
    {
      value: 'short of time',
      place: 'when short of time',
      inside: withTrait(TRAITS.shortOfTime),
      all: withTrait(TRAITS.timed),
      sentence: besideOpponents('With under a fifth of your time left', 'With more time'),
    },
  ],
};
