import { ERROR_LABELS } from '../grading/labels.ts';
import { FIRST_ERROR } from './digest-moves.ts';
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

/** For each side: its moves, then errors made and errors expected of each grade. */
const COLUMNS = 1 + 2 * GRADES.length;

function add(totals: Float64Array, column: number, amount: number): void {
  totals[column] = (totals[column] ?? 0) + amount;
}

/** Errors made and errors expected, game by game, since the game is the unit of evidence. */
export class Tally {
  readonly #games: number;
  readonly #cells: Float64Array;

  constructor({ starts, side, label, traits }: MoveTable, { chances }: Expectation, { games, has }: Scope) {
    const size = games.length;
    const cells = new Float64Array(size * 2 * COLUMNS);
    const totals = new Float64Array(2 * COLUMNS);
    // The hottest loop of a report: it adds up the three labels only, and "error" follows once for each game.
    for (let index = 0; index < size; index++) {
      const game = games[index] ?? 0;
      for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++) {
        if (!isTested(traits, row) || (has && !has(row))) continue;
        const base = (side[row] ?? 0) * COLUMNS;
        const made = (label[row] ?? 0) - FIRST_ERROR;
        add(totals, base, 1);
        if (made >= 0) add(totals, base + 1 + 2 * made, 1);
        add(totals, base + 2, chances[row * ERRORS] ?? 0);
        add(totals, base + 4, chances[row * ERRORS + 1] ?? 0);
        add(totals, base + 6, chances[row * ERRORS + 2] ?? 0);
      }
      for (let column = 0; column < totals.length; column++) {
        const isSum = column % COLUMNS > 2 * ERRORS;
        if (isSum) totals[column] = (totals[column - 2] ?? 0) + (totals[column - 4] ?? 0) + (totals[column - 6] ?? 0);
        cells[column * size + index] = totals[column] ?? 0;
      }
      totals.fill(0);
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
