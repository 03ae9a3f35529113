import { ERROR_LABELS } from '../grading/labels.ts';
import { FIRST_ERROR } from './digest-moves.ts';
import { forEachRow, isTested, type MoveTable, OWN } from './move-table.ts';
import type { Term } from './statistics.ts';

/** Whether a row's error has some motif or cause. */
export type Sort = (row: number) => boolean;

/** Two sorts tell one story if this share of the rarer one's errors are of both. */
const SAME_STORY = 0.5;

/** Both sides' errors, less those of the sorts that are already findings. */
export class Sorts {
  readonly #table: MoveTable;
  readonly #all: number[] = [];
  readonly #gameOf: Uint32Array;
  #left = this.#all;

  constructor(table: MoveTable) {
    this.#table = table;
    this.#gameOf = new Uint32Array(table.length);
    forEachRow(table, { games: [...table.games.keys()] }, (row, game) => {
      this.#gameOf[row] = game;
      if ((table.label[row] ?? 0) >= FIRST_ERROR && isTested(table.traits, row)) this.#all.push(row);
    });
  }

  /** Each side's errors of a sort, game by game, beside those to expect if the labels alone settled the sort. */
  termsOf(isOfSort: Sort): Term[] {
    const { side, label, games } = this.#table;
    const zeros = (length: number) => new Float64Array(length);
    const add = (values: Float64Array, index: number, amount: number) => {
      values[index] = (values[index] ?? 0) + amount;
    };
    const [own, theirs] = ([1, -1] as const).map((sign) => ({
      sign,
      observed: zeros(games.length),
      expected: zeros(games.length),
    })) as [Term, Term];
    const [ofSort, ofLabel] = [zeros(ERROR_LABELS.length), zeros(ERROR_LABELS.length)];
    for (const row of this.#left) {
      const error = (label[row] ?? 0) - FIRST_ERROR;
      add(ofLabel, error, 1);
      if (!isOfSort(row)) continue;
      add(ofSort, error, 1);
      add((side[row] === OWN ? own : theirs).observed, this.#gameOf[row] ?? 0, 1);
    }
    for (const row of this.#left) {
      const error = (label[row] ?? 0) - FIRST_ERROR;
      add(
        (side[row] === OWN ? own : theirs).expected,
        this.#gameOf[row] ?? 0,
        (ofSort[error] ?? 0) / (ofLabel[error] ?? 1),
      );
    }
    return [own, theirs];
  }

  setAside(isOfSort: Sort): void {
    this.#left = this.#left.filter((row) => !isOfSort(row));
  }

  areOneStory(a: Sort, b: Sort): boolean {
    const [ofA, ofB] = [this.#all.filter(a), this.#all.filter(b)];
    return ofA.filter(b).length >= SAME_STORY * Math.min(ofA.length, ofB.length);
  }
}
