import { CAUSE_ENTRIES } from '../../explain/causes.ts';
import { uncapitalise } from '../../wording.ts';
import { againstOpponentsErrors } from '../comparisons.ts';
import { STORED_CAUSES } from '../digest-layout.ts';
import type { Kind } from '../kind.ts';
import { asCause } from '../sentences.ts';

export const cause: Kind<'cause'> = {
  dimension: 'cause',
  share: 'pooled',
  comparison: againstOpponentsErrors,
  slices: ({ table, everything }) =>
    CAUSE_ENTRIES.map(({ name, habit }) => {
      const code = STORED_CAUSES.indexOf(name);
      return {
        value: name,
        place: `from ${uncapitalise(habit)}`,
        inside: everything,
        isOfSort: (row) => table.causes[row] === code,
        group: `cause ${name}`,
        // There are so many that at full weight they would take a third of the pool from the other kinds.
        weight: 0.5,
        sentence: asCause(habit),
      };
    }),
  areRivals: () => false,
  explainedBy: ['clock'],
};
