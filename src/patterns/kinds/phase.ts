import { PHASES } from '../../chess/phase.ts';
import { againstOpponents } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { besideOpponents } from '../sentences.ts';

export const phase: Kind<'phase'> = {
  dimension: 'phase',
  share: 'pooled',
  comparison: againstOpponents,
  slices: ({ table, movesWhere }) =>
    PHASES.map((name, code) => ({
      value: name,
      place: `in the ${name}`,
      inside: movesWhere((row) => table.phase[row] === code),
      sentence: besideOpponents(`In the ${name}`, 'In the rest of the game'),
    })),
};
