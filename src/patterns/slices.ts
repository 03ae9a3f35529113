import { capitalise, plural } from '../wording.ts';
import { SECOND_RANK, type Slice } from './kind.ts';
import { beforeTheCut, moveNumber } from './kinds/move-number.ts';
import { KINDS } from './kinds.ts';
import type { MoveTable } from './move-table.ts';
import { scopesOf } from './scopes.ts';
import type { Grade } from './tally.ts';

/** Everything that is tried, decided before any error is counted. */
export function slicesOf(table: MoveTable): Slice[] {
  const scopes = scopesOf(table);
  return KINDS.flatMap((kind) =>
    kind.slices(scopes).map(
      (draft): Slice => ({
        kind,
        all: scopes.everything,
        group: kind.dimension,
        there: draft.place,
        weight: 1,
        novelty: 1,
        complexity: SECOND_RANK,
        ...draft,
      }),
    ),
  );
}

/** Every slice that a finding can be told in: those tried, and the moves before each cut. */
export const toldSlicesOf = (table: MoveTable): Slice[] =>
  slicesOf(table).flatMap((slice) => (slice.kind === moveNumber ? [slice, beforeTheCut(slice)] : slice));

/** The same for the same slice of another history. */
export const idOf = ({ kind, value, color, early }: Slice): string =>
  [kind.dimension, value, color, early && 'early'].filter(Boolean).join('/');

export const titleOf = ({ place }: Slice, grade: Grade): string => `${capitalise(plural(grade))} ${place}`;
