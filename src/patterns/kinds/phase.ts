import { PHASES } from '../../chess/phase.ts';
import { againstOpponents } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { rowsWhere } from '../rows.ts';
import { besideOpponents } from '../sentences.ts';

export const phase: Kind<'phase'> = {
  dimension: 'phase',
  share: 'pooled',
  comparison: againstOpponents,
  explainedBy: ['clock', 'moveNumber'],
  slices: ({ table, movesIn }) =>
    PHASES.map((name, code) => ({
      value: name,
      place: `in the ${name}`,
      inside: movesIn(rowsWhere(table, table.phase, (each) => each === code)),
      elsewhere: () => 'in the rest of the game',
      sentence: besideOpponents,
    })),
  // That other errors come in the middlegame explains nothing.
  mayExplain: ({ value }) => value === 'endgame',
};
