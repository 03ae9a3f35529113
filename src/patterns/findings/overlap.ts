// Late moves are often moves in time trouble too. A finding cannot tell the two apart, so it names both.

import { count, figure } from '../../wording.ts';
import { hasGrade } from '../grade.ts';
import { type MoveTable, OWN } from '../move-table.ts';
import { forEachRow, ownMovesIn, type RowMask, rowsOf, type Scope } from '../scopes.ts';
import { forEachCounted } from './evidence.ts';
import type { Dimension, Slice, Test } from './kind.ts';
import { overlapListOf } from './lists.ts';
import { findingListId, sliceIdOf } from './slices.ts';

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

/** The player's errors of a finding's grade, by row: those that it counts, and the others. */
function errorsOf(table: MoveTable, { slice, grade }: Test): { counted: number[]; others: number[] } {
  const counted: number[] = [];
  forEachCounted(table, slice, grade, OWN, (row) => counted.push(row));
  const { side, label } = table;
  const others: number[] = [];
  // Both lists are in the order of the rows.
  let next = 0;
  for (const row of table.errors) {
    if (row === counted[next]) next++;
    else if (side[row] === OWN && hasGrade(label[row] ?? 0, grade)) others.push(row);
  }
  return { counted, others };
}

function countHeld(rows: readonly number[], held: RowMask): number {
  let total = 0;
  for (const row of rows) total += held[row] ?? 0;
  return total;
}

/** The player's moves in a scope that a mask holds too. */
function sharedMoves(table: MoveTable, scope: Scope, held: RowMask): number {
  let moves = 0;
  forEachRow(table, scope, (row) => {
    if (table.side[row] === OWN) moves += held[row] ?? 0;
  });
  return moves;
}

/** Takes the rate to expect in the slice if nothing set it apart. Of the kinds that may explain it, the first that does. */
export function overlapOf(table: MoveTable, slices: readonly Slice[], test: Test, usualRate: number): Overlap | null {
  const { slice, grade } = test;
  const { counted, others } = errorsOf(table, test);
  const errors = counted.length;
  const moves = slice.inside.games.reduce((sum, game) => sum + ownMovesIn(table, game, slice.inside.rows), 0);

  function sharedWith(other: Slice) {
    const held = rowsOf(table, other.inside);
    const shared = countHeld(counted, held);
    const [share, usualShare] = [shared / errors, countHeld(others, held) / others.length || 0];
    if (shared < LEAST_ERRORS || share < LEAST_LIFT * usualShare) return [];
    const both = { other, errors: shared, moves: sharedMoves(table, slice.inside, held) };
    const excess = (both.errors - usualRate * both.moves) / (errors - usualRate * moves);
    return excess >= LEAST_EXCESS ? { ...both, lead: share - usualShare } : [];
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
      id: sliceIdOf(other),
      dimension: other.kind.dimension,
      value: other.value,
      count: best.errors,
      moves: best.moves,
      list: overlapListOf(findingListId(slice, grade), other),
      summary: `${some} came ${other.there}, as did ${figure(best.moves)} of the ${count(moves, 'move')}, so that may be the reason.`,
    };
  }
  return null;
}
