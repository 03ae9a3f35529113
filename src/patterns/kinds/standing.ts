import { againstOpponentsInGame } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { TRAITS } from '../move-table.ts';
import { besideOpponents } from '../sentences.ts';

export const standing: Kind<'standing'> = {
  dimension: 'standing',
  share: 'pooled',
  comparison: againstOpponentsInGame,
  explainedBy: ['clock', 'phase'],
  slices: ({ withTrait }) =>
    (['ahead', 'behind'] as const).map((value) => ({
      value,
      place: `when clearly ${value}`,
      inside: withTrait(TRAITS[value]),
      elsewhere: () => 'in other positions',
      sentence: besideOpponents,
    })),
};
