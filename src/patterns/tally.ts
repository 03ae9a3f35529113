import { ERROR_LABELS } from '../grading/labels.ts';
import { BLUNDER, FIRST_ERROR, MISTAKE } from './digest-moves.ts';
import { ERRORS, type Expectation } from './expectation.ts';
import { type MoveTable, OWN } from './move-table.ts';
import type { Scope } from './rows.ts';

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

/** Errors made and errors expected, game by game, since the game is the unit of evidence. */
export class Tally {
  readonly #table: MoveTable;
  readonly #chances: Float32Array;
  readonly #scope: Scope;
  readonly #sides: number;
  readonly #games: number;
  readonly #cells: Float64Array;

  /** `sides` are the player's, or both in their order. */
  constructor(table: MoveTable, { chances }: Expectation, scope: Scope, sides: readonly number[]) {
    this.#table = table;
    this.#chances = chances;
    this.#scope = scope;
    this.#sides = sides.length;
    this.#games = scope.games.length;
    this.#cells = new Float64Array(this.#games * sides.length * COLUMNS);
    this.recount(() => true);
  }

  /** For games whose expectation has changed. */
  recount(hasChanged: (game: number) => boolean): void {
    const { games } = this.#scope;
    for (let index = 0; index < games.length; index++) {
      const game = games[index] ?? 0;
      if (hasChanged(game)) this.#countGame(index, game);
    }
  }

  /** The hottest loop of a report. Its sums stay in variables, which is several times as fast as an array. */
  #countGame(index: number, game: number): void {
    const { tested, testedStarts, label } = this.#table;
    const chances = this.#chances;
    const { rows } = this.#scope;
    for (let side = OWN; side < this.#sides; side++) {
      let moves = 0;
      let inaccuracies = 0;
      let mistakes = 0;
      let blunders = 0;
      let usualInaccuracies = 0;
      let usualMistakes = 0;
      let usualBlunders = 0;
      const end = testedStarts[2 * game + side + 1] ?? 0;
      for (let place = testedStarts[2 * game + side] ?? 0; place < end; place++) {
        const row = tested[place] ?? 0;
        if (rows && rows[row] === 0) continue;
        moves++;
        const made = label[row];
        if (made === FIRST_ERROR) inaccuracies++;
        else if (made === MISTAKE) mistakes++;
        else if (made === BLUNDER) blunders++;
        usualInaccuracies += chances[row * ERRORS] ?? 0;
        usualMistakes += chances[row * ERRORS + 1] ?? 0;
        usualBlunders += chances[row * ERRORS + 2] ?? 0;
      }
      if (moves === 0) continue;
      const cells = this.#cells;
      const step = this.#games;
      const first = side * COLUMNS * step + index;
      cells[first] = moves;
      cells[first + step] = inaccuracies;
      cells[first + 2 * step] = usualInaccuracies;
      cells[first + 3 * step] = mistakes;
      cells[first + 4 * step] = usualMistakes;
      cells[first + 5 * step] = blunders;
      cells[first + 6 * step] = usualBlunders;
      cells[first + 7 * step] = blunders + mistakes + inaccuracies;
      cells[first + 8 * step] = usualBlunders + usualMistakes + usualInaccuracies;
    }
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
