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
  allowFor({ kind, inside, all }: Slice): void {
    if (!kind.comparison.echoes) return;
    this.#models.own.allowFor(inside, all);
    this.#models.shared.allowFor(inside, all);
  }
}
