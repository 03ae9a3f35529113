// How many errors to expect of a move, from the moves that are like it.

import { at } from '../../at.ts';
import { EFFORTS, effortRank } from '../../chess/evaluation.ts';
import { SPEEDS } from '../../chess/time/speed.ts';
import { ERROR_LABELS } from '../../grading/labels.ts';
import { FIRST_ERROR } from '../../history/digest-moves.ts';
import { isTested, type MoveTable } from '../move-table.ts';
import { forEachRow, type Scope } from '../scopes.ts';

/** One side's moves that are alike in every factor. */
interface LikeMoves {
  side: number;
  /** For each factor, a group below `LEVELS`. Error rates may differ between groups. */
  levels: number[];
  /** Those that count in tests, and how many of them have each error label. */
  moves: number;
  errors: number[];
}

/** A few hundred classes stand for every move, so a model is fitted to those. */
export interface Likeness {
  classes: LikeMoves[];
  /** For each row, an index into `classes`. */
  classOf: Uint32Array;
}

const FACTORS = 3;
const LEVELS = 128;

/** A player's strength drifts, so long histories are compared era by era. */
const ERA_GAMES = 500;
const MOST_ERAS = 100;
const MOVE_BANDS = 16;

/** Narrow where the error rate climbs fastest. */
const moveBand = (number: number): number =>
  number <= 10 ? Math.max(0, number - 1) >> 1 : Math.min(MOVE_BANDS - 1, 3 + Math.floor((number - 1) / 5));

/** For games of one kind and era: a class for each band of moves, with both sides in turn. */
const classesOf = (kind: number, era: number): LikeMoves[] =>
  Array.from({ length: 2 * MOVE_BANDS }, (_, index) => ({
    side: index % 2,
    levels: [index >> 1, kind, era],
    moves: 0,
    errors: ERROR_LABELS.map(() => 0),
  }));

function classify(table: MoveTable, game: number, first: number, { classes, classOf }: Likeness): void {
  const { starts, number, side, label, traits } = table;
  for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++) {
    const index = first + 2 * moveBand(number[row] ?? 0) + (side[row] ?? 0);
    classOf[row] = index;
    const alike = classes[index];
    if (!alike || !isTested(traits, row)) continue;
    alike.moves++;
    const made = (label[row] ?? 0) - FIRST_ERROR;
    if (made >= 0) alike.errors[made] = (alike.errors[made] ?? 0) + 1;
  }
}

export function likenessOf(table: MoveTable): Likeness {
  const likeness: Likeness = { classes: [], classOf: new Uint32Array(table.length) };
  const eras = Math.min(MOST_ERAS, Math.floor(table.games.length / ERA_GAMES));
  const firstClasses = new Map<number, number>();
  table.games.forEach(({ speed, effort }, game) => {
    const kind = SPEEDS.indexOf(speed) * (EFFORTS.length + 1) + effortRank(effort);
    const era = Math.floor((game * eras) / table.games.length);
    const first = firstClasses.get(kind * LEVELS + era) ?? likeness.classes.length;
    if (first === likeness.classes.length) {
      firstClasses.set(kind * LEVELS + era, first);
      likeness.classes.push(...classesOf(kind, era));
    }
    classify(table, game, first, likeness);
  });
  return likeness;
}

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
