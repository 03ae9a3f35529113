import { ERROR_LABELS } from '../grading/labels.ts';
import { FIRST_ERROR } from './digest.ts';
import { ERRORS, type Expectation } from './expectation.ts';
import { isTested, type MoveTable, type Scope } from './move-table.ts';

/** Each error label, and all three together. */
export const GRADES = [...ERROR_LABELS, 'error'] as const;
export type Grade = (typeof GRADES)[number];

/** One side's errors of one grade, a value for each game of a scope. */
export interface Counts {
  moves: Float64Array;
  observed: Float64Array;
  expected: Float64Array;
}

export const hasGrade = (label: number, grade: Grade): boolean =>
  grade === 'error' ? label >= FIRST_ERROR : label === FIRST_ERROR + GRADES.indexOf(grade);

export function sum(values: Float64Array): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] ?? 0;
  return total;
}

const COLUMNS = 1 + 2 * GRADES.length;

/** Errors made and errors expected, game by game, since the game is the unit of evidence. */
export class Tally {
  readonly #games: number;
  readonly #cells: Float64Array;

  constructor({ starts, side, label, traits }: MoveTable, { chances }: Expectation, { games, has }: Scope) {
    const size = games.length;
    const cells = new Float64Array(size * 2 * COLUMNS);
    const totals = new Float64Array(2 * COLUMNS);
    const add = (column: number, amount: number) => {
      totals[column] = (totals[column] ?? 0) + amount;
    };
    for (const [index, game] of games.entries()) {
      totals.fill(0);
      for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++) {
        if (!isTested(traits, row) || (has && !has(row))) continue;
        const base = (side[row] ?? 0) * COLUMNS;
        const made = (label[row] ?? 0) - FIRST_ERROR;
        add(base, 1);
        if (made >= 0) {
          add(base + 1 + 2 * made, 1);
          add(base + 1 + 2 * ERRORS, 1);
        }
        for (let error = 0; error < ERRORS; error++) {
          const chance = chances[row * ERRORS + error] ?? 0;
          add(base + 2 + 2 * error, chance);
          add(base + 2 + 2 * ERRORS, chance);
        }
      }
      for (let column = 0; column < totals.length; column++) cells[column * size + index] = totals[column] ?? 0;
    }
    this.#games = size;
    this.#cells = cells;
  }

  counts(side: number, grade: Grade): Counts {
    const column = (offset: number) => {
      const start = (side * COLUMNS + offset) * this.#games;
      return this.#cells.subarray(start, start + this.#games);
    };
    const first = 1 + 2 * GRADES.indexOf(grade);
    return { moves: column(0), observed: column(first), expected: column(first + 1) };
  }
}
