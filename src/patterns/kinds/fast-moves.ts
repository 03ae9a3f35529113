import { againstOpponents } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { TRAITS } from '../move-table.ts';
import { besideOpponents } from '../sentences.ts';

export const fastMoves: Kind<'fastMoves'> = {
  dimension: 'fastMoves',
  share: 'pooled',
  comparison: againstOpponents,
  slices: ({ table, withTrait, movesWhere }) => [
    {
      value: 'fast',
      place: 'in moves made at once',
      inside: withTrait(TRAITS.fast),
      all: movesWhere((row) => ((table.traits[row] ?? 0) & (TRAITS.timed | TRAITS.shortOfTime)) === TRAITS.timed),
      sentence: besideOpponents('When you move at once with time to spare', 'After longer thought'),
    },
  ],
};
