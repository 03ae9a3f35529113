import { LABELS } from '../../grading/labels.ts';
import { isTested, type MoveTable, OWN } from '../move-table.ts';
import { forEachError } from '../scopes.ts';
import type { Term } from '../statistics.ts';

/** Whether a row's error has some motif or cause. */
export type ErrorType = (row: number) => boolean;

/** Two types tell one story if this share of the rarer one's errors are of both. */
const SAME_STORY = 0.5;

function add(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] ?? 0) + amount;
}

function countByLabel(rows: readonly number[], label: Uint8Array): Float64Array {
  const counts = new Float64Array(LABELS.length);
  for (const row of rows) add(counts, label[row] ?? 0, 1);
  return counts;
}

/** Both sides' errors, less those of the types that are already findings. */
export class ErrorTypes {
  readonly #table: MoveTable;
  readonly #all: number[] = [];
  /** For an error's row: its place among the player's games followed by the opponents'. */
  readonly #placeOf: Uint32Array;
  #left = this.#all;
  /** How many of those left have each label. */
  #ofLabel: Float64Array | undefined;

  constructor(table: MoveTable) {
    this.#table = table;
    this.#placeOf = new Uint32Array(table.length);
    forEachError(table, { games: [...table.games.keys()] }, (row, game) => {
      this.#placeOf[row] = table.side[row] === OWN ? game : table.games.length + game;
      if (isTested(table.traits, row)) this.#all.push(row);
    });
  }

  /** Each side's errors of a type, game by game, beside those to expect if the labels alone settled the type. */
  termsOf(isOfType: ErrorType): Term[] {
    const { label, games } = this.#table;
    const [observed, expected] = [new Float64Array(2 * games.length), new Float64Array(2 * games.length)];
    const its = this.#left.filter(isOfType);
    if (its.length > 0) {
      this.#ofLabel ??= countByLabel(this.#left, label);
      const ofLabel = this.#ofLabel;
      const shares = countByLabel(its, label).map((errors, each) => errors / (ofLabel[each] ?? 1));
      this.#addByPlace(observed, its, new Float64Array(LABELS.length).fill(1));
      this.#addByPlace(expected, this.#left, shares);
    }
    return [
      { sign: 1, observed: observed.subarray(0, games.length), expected: expected.subarray(0, games.length) },
      { sign: -1, observed: observed.subarray(games.length), expected: expected.subarray(games.length) },
    ];
  }

  #addByPlace(sums: Float64Array, rows: readonly number[], amountByLabel: Float64Array): void {
    const { label } = this.#table;
    const placeOf = this.#placeOf;
    for (const row of rows) add(sums, placeOf[row] ?? 0, amountByLabel[label[row] ?? 0] ?? 0);
  }

  setAside(isOfType: ErrorType): void {
    this.#left = this.#left.filter((row) => !isOfType(row));
    this.#ofLabel = undefined;
  }

  areOneStory(a: ErrorType, b: ErrorType): boolean {
    const [ofA, ofB] = [this.#all.filter(a), this.#all.filter(b)];
    return ofA.filter(b).length >= SAME_STORY * Math.min(ofA.length, ofB.length);
  }
}
