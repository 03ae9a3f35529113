import { at } from '../at.ts';
import { ERROR_LABELS } from '../grading/labels.ts';
import { FACTORS, LEVELS, type LikeMoves, type Likeness } from './likeness.ts';
import type { MoveTable } from './move-table.ts';
import { forEachRow, type Scope } from './rows.ts';

export const ERRORS = ERROR_LABELS.length;
const SWEEPS = 2;
/** Keeps a group without errors from expecting none at all. */
export const PRIOR = 0.05;

/** Each class's chance of one error label. Group by group, it is scaled by errors made over errors expected. */
function fit(classes: readonly LikeMoves[], error: number, eachSide: boolean): Float32Array {
  const chances = new Float32Array(classes.length).fill(0.1);
  for (let step = 0; step < SWEEPS * FACTORS; step++) {
    const groups = classes.map(({ levels, side }) => 2 * at(levels, step % FACTORS) + (eachSide ? side : 0));
    const observed = new Float64Array(2 * LEVELS).fill(PRIOR);
    const expected = new Float64Array(2 * LEVELS).fill(PRIOR);
    classes.forEach(({ moves, errors }, index) => {
      const group = groups[index] ?? 0;
      observed[group] = (observed[group] ?? 0) + (errors[error] ?? 0);
      expected[group] = (expected[group] ?? 0) + moves * (chances[index] ?? 0);
    });
    groups.forEach((group, index) => {
      chances[index] = (chances[index] ?? 0) * ((observed[group] ?? 0) / (expected[group] ?? 1));
    });
  }
  return chances;
}

function spread(chances: Float32Array, error: number, byClass: Float32Array, classOf: Uint32Array): void {
  for (let row = 0; row < classOf.length; row++) chances[row * ERRORS + error] = byClass[classOf[row] ?? 0] ?? 0;
}

/** For each move, the chance of each error label if only the factors of likeness mattered: a multiplicative model. */
export class Expectation {
  /** `ERRORS` values to a row. */
  readonly chances: Float32Array;
  readonly #table: MoveTable;

  /** With `eachSide`, the player and the opponents get rates of their own in every group. */
  constructor(table: MoveTable, { classes, classOf }: Likeness, eachSide: boolean) {
    this.#table = table;
    this.chances = new Float32Array(table.length * ERRORS);
    for (let error = 0; error < ERRORS; error++) spread(this.chances, error, fit(classes, error, eachSide), classOf);
  }

  /** Multiplies the chances of some moves, by `ERRORS` factors for each side that is given. */
  rescale(scope: Scope, scales: readonly number[]): void {
    const { chances } = this;
    const { side } = this.#table;
    forEachRow(this.#table, scope, (row) => {
      const first = (side[row] ?? 0) * ERRORS;
      if (first >= scales.length) return;
      for (let error = 0; error < ERRORS; error++)
        chances[row * ERRORS + error] = (chances[row * ERRORS + error] ?? 0) * (scales[first + error] ?? 1);
    });
  }
}
