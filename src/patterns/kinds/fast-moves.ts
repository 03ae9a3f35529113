import { againstOpponents } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { FIRST_THINKING_MOVE, TRAITS } from '../move-table.ts';
import { rowsWhere } from '../rows.ts';
import { besideOpponents } from '../sentences.ts';

const hasTimeToSpare = (traits: number): boolean => (traits & (TRAITS.timed | TRAITS.shortOfTime)) === TRAITS.timed;

export const fastMoves: Kind<'fastMoves'> = {
  dimension: 'fastMoves',
  share: 'pooled',
  comparison: againstOpponents,
  explainedBy: ['timeControl', 'phase'],
  slices: ({ table, withTrait, movesIn }) => [
    {
      value: 'fast',
      place: 'in moves made at once',
      inside: withTrait(TRAITS.fast),
      all: movesIn(rowsWhere(table, table.traits, hasTimeToSpare)),
      there: 'when moving at once with time to spare',
      elsewhere: () => `after longer thought, from move ${FIRST_THINKING_MOVE} on`,
      sentence: besideOpponents,
    },
  ],
};
