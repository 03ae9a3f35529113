import type { Contrasts, Slice } from './kind.ts';
import { type Models, modelsOf } from './model.ts';
import type { MoveTable } from './move-table.ts';

/** Compares slices like with like, each in the way of its kind. */
export class Comparer {
  readonly #models: Models;

  constructor(table: MoveTable) {
    this.#models = modelsOf(table);
  }

  /** Empty when the slice, or the rest, has too few games to try. */
  compare(slice: Slice): Contrasts {
    return slice.kind.comparison.contrasts(this.#models, slice);
  }

  /** Takes a finding as known in every later comparison. */
  allowFor(slice: Slice): void {
    slice.kind.comparison.allowFor(this.#models, slice);
  }

  /** Whether a finding in one would only repeat a finding in the other. */
  areOneStory(a: Slice, b: Slice): boolean {
    if (a.group === b.group) return true;
    return (
      a.isOfSort !== undefined && b.isOfSort !== undefined && this.#models.sorts.areOneStory(a.isOfSort, b.isOfSort)
    );
  }
}
