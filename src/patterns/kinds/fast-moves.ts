import { againstOpponents } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { FIRST_THINKING_MOVE, TRAITS } from '../move-table.ts';
import { besideOpponents } from '../sentences.ts';

export const fastMoves: Kind<'fastMoves'> = {
  dimension: 'fastMoves',
  share: 'pooled',
  comparison: againstOpponents,
  explainedBy: ['timeControl', 'phase'],
  slices: ({ table, withTrait, movesWhere }) => [
    {
      value: 'fast',
      place: 'in moves made at once',
      inside: withTrait(TRAITS.fast),
      all: movesWhere((row) => ((table.traits[row] ?? 0) & (TRAITS.timed | TRAITS.shortOfTime)) === TRAITS.timed),
      there: 'when moving at once with time to spare',
      elsewhere: () => `after longer thought, from move ${FIRST_THINKING_MOVE} on`,
      sentence: besideOpponents,
    },
  ],
};
