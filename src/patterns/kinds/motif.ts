import { MOTIF_ENTRIES, motifBits } from '../../explain/motifs.ts';
import { againstOpponentsErrors } from '../comparisons.ts';
import type { Kind } from '../kind.ts';
import { asHabit } from '../sentences.ts';

export const motif: Kind<'motif'> = {
  dimension: 'motif',
  share: 'pooled',
  comparison: againstOpponentsErrors,
  explainedBy: ['clock'],
  slices: ({ table, everything }) =>
    MOTIF_ENTRIES.map(({ name, specialCaseOf, habit }) => {
      const bit = motifBits([name]);
      return {
        value: name,
        place: `that ${habit}`,
        inside: everything,
        isOfSort: (row) => ((table.motifs[row] ?? 0) & bit) !== 0,
        group: specialCaseOf ?? name,
        sentence: asHabit(habit),
      };
    }),
  areRivals: (a, b) => a.group === b.group,
};
