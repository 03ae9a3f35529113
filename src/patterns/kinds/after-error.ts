import { againstOpponentsInGame } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { TRAITS } from '../move-table.ts';
import { besideOpponents } from '../sentences.ts';

export const afterError: Kind<'afterError'> = {
  dimension: 'afterError',
  share: 'pooled',
  comparison: againstOpponentsInGame,
  explainedBy: ['clock', 'standing'],
  slices: ({ withTrait }) => [
    {
      value: 'next move',
      place: 'right after an error',
      inside: withTrait(TRAITS.afterError),
      there: 'on the move after going wrong',
      elsewhere: () => 'on other moves',
      sentence: besideOpponents,
    },
  ],
};
