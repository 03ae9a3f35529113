import { againstOpponentsInGame } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { TRAITS } from '../move-table.ts';
import { besideOpponents } from '../sentences.ts';

export const afterError: Kind<'afterError'> = {
  dimension: 'afterError',
  share: 'pooled',
  comparison: againstOpponentsInGame,
  slices: ({ withTrait }) => [
    {
      value: 'next move',
      place: 'right after an error',
      inside: withTrait(TRAITS.afterError),
      sentence: besideOpponents('Right after an error of your own', 'Otherwise'),
    },
  ],
};
