// Late moves are often moves in time trouble too. A finding cannot tell the two apart, so it names both.

import { count, figure } from '../wording.ts';
import { forEachCounted } from './evidence.ts';
import { listIdOf, overlapListOf } from './finding-lists.ts';
import type { Candidate, Slice } from './kind.ts';
import type { Dimension } from './kinds.ts';
import { forEachRow, type MoveTable, OWN, rowsOf } from './move-table.ts';
import { idOf } from './slices.ts';
import { hasGrade } from './tally.ts';

/** Another slice that holds much of a weakness, and may be its reason. */
export interface Overlap {
  id: string;
  dimension: Dimension;
  value: string | number;
  /** The finding's errors, and its moves, that are in the other slice too. */
  count: number;
  moves: number;
  list: string;
  /** The sentence that ends the finding's summary. */
  summary: string;
}

const LEAST_ERRORS = 5;
/** Of the errors beyond those to expect. */
const LEAST_EXCESS = 0.5;
/** Its share of the finding's errors, against its share of the player's other errors. */
const LEAST_LIFT = 1.5;

/** Takes the rate to expect in the slice if nothing set it apart. Of the kinds that may explain it, the first that does. */
export function overlapOf(
  table: MoveTable,
  slices: readonly Slice[],
  { slice, grade }: Candidate,
  usualRate: number,
): Overlap | null {
  const inside = rowsOf(table, slice.inside);
  const counted = new Uint8Array(table.length);
  let [errors, moves, otherErrors] = [0, 0, 0];
  forEachCounted(table, slice, grade, OWN, (row) => {
    counted[row] = 1;
    errors++;
  });
  const isOtherError = (row: number) => counted[row] === 0 && hasGrade(table.label[row] ?? 0, grade);
  for (let row = 0; row < table.length; row++) {
    if (table.side[row] !== OWN) continue;
    moves += inside[row] ?? 0;
    otherErrors += Number(isOtherError(row));
  }

  function sharedWith(other: Slice) {
    const both = { other, errors: 0, moves: 0, otherErrors: 0 };
    forEachRow(table, other.inside, (row) => {
      if (table.side[row] !== OWN) return;
      both.errors += counted[row] ?? 0;
      both.moves += inside[row] ?? 0;
      both.otherErrors += Number(isOtherError(row));
    });
    const [share, usualShare] = [both.errors / errors, both.otherErrors / otherErrors || 0];
    const excess = (both.errors - usualRate * both.moves) / (errors - usualRate * moves);
    const explains = both.errors >= LEAST_ERRORS && excess >= LEAST_EXCESS && share >= LEAST_LIFT * usualShare;
    return explains ? { ...both, lead: share - usualShare } : [];
  }

  for (const dimension of slice.kind.explainedBy ?? []) {
    const [best] = slices
      .filter((other) => other.kind.dimension === dimension && (other.kind.mayExplain?.(other, slice) ?? true))
      .flatMap(sharedWith)
      .sort((a, b) => b.lead - a.lead);
    if (!best) continue;
    const { other } = best;
    const some =
      best.errors === errors
        ? `All ${count(errors, grade)}`
        : `Of these ${count(errors, grade)}, ${figure(best.errors)}`;
    return {
      id: idOf(other),
      dimension: other.kind.dimension,
      value: other.value,
      count: best.errors,
      moves: best.moves,
      list: overlapListOf(listIdOf(slice, grade), other),
      summary: `${some} came ${other.there}, as did ${figure(best.moves)} of the ${count(moves, 'move')}, so that may be the reason.`,
    };
  }
  return null;
}
