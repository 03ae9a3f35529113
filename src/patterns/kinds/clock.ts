import { againstOpponents } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { FIRST_THINKING_MOVE, TRAITS } from '../move-table.ts';
import { besideOpponents } from '../sentences.ts';

export const clock: Kind<'clock'> = {
  dimension: 'clock',
  share: 'pooled',
  comparison: againstOpponents,
  explainedBy: ['phase', 'moveNumber', 'timeControl'],
  slices: ({ withTrait }) => [
    {
      value: 'short of time',
      place: 'when short of time',
      inside: withTrait(TRAITS.shortOfTime),
      all: withTrait(TRAITS.timed),
      there: 'with under a fifth of the clock left',
      elsewhere: () => `with more time, from move ${FIRST_THINKING_MOVE} on`,
      sentence: besideOpponents,
    },
  ],
};
