import { ERROR_LABELS } from '../../grading/labels.ts';
import { BLUNDER, FIRST_ERROR, MISTAKE } from '../../history/digest-moves.ts';
import { GRADES, type Grade } from '../grade.ts';
import { type MoveTable, OPPONENT, OWN } from '../move-table.ts';
import type { Scope } from '../scopes.ts';
import { type Counts, type Totals, totalsOf } from '../statistics.ts';
import { ErrorTypes } from './error-types.ts';
import { ERRORS, Expectation, type Likeness, likenessOf, PRIOR } from './expectation.ts';

/** For each side: its moves, then errors made and errors expected of each grade. */
const COLUMNS = 1 + 2 * GRADES.length;

/** Errors made and errors expected, game by game, since the game is the unit of evidence. */
export class ErrorTally {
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

function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

export const ownTotalsOf = (tally: ErrorTally): Totals[] => GRADES.map((grade) => totalsOf(tally.counts(OWN, grade)));

/** Counts errors beside those to expect, allowing for the findings accepted so far. */
class Model {
  readonly #table: MoveTable;
  readonly #expectation: Expectation;
  /** Where each side has rates of its own, nothing asks about the opponents'. */
  readonly #sides: readonly number[];
  readonly #wholes = new Map<Scope, { tally: ErrorTally; allowed: number }>();
  readonly #wholeTotals = new Map<Scope, Totals[]>();
  /** How many findings have been allowed for; and for each game, how many when its expectation last changed. */
  #allowed = 0;
  readonly #changedAt: Uint32Array;

  constructor(table: MoveTable, likeness: Likeness, eachSide: boolean) {
    this.#table = table;
    this.#sides = eachSide ? [OWN] : [OWN, OPPONENT];
    this.#expectation = new Expectation(table, likeness, eachSide);
    this.#changedAt = new Uint32Array(table.games.length);
  }

  part(scope: Scope): ErrorTally {
    return new ErrorTally(this.#table, this.#expectation, scope, this.#sides);
  }

  /** Kept, since many slices are parts of the same whole, and most findings change few of its games. */
  whole(scope: Scope): ErrorTally {
    const kept = cached(this.#wholes, scope, () => ({ tally: this.part(scope), allowed: this.#allowed }));
    if (kept.allowed < this.#allowed) kept.tally.recount((game) => (this.#changedAt[game] ?? 0) > kept.allowed);
    kept.allowed = this.#allowed;
    return kept.tally;
  }

  wholeTotals(scope: Scope): Totals[] {
    return cached(this.#wholeTotals, scope, () => ownTotalsOf(this.whole(scope)));
  }

  /**
   * Takes a finding as known, so that its echoes in other slices vanish. Only its difference from the rest is allowed
   * for: after a weak opening as Black, Black's other games can still turn out weaker than White's.
   */
  allowFor(inside: Scope, all: Scope): void {
    const [part, whole] = [this.part(inside), this.whole(all)];
    const levels = this.#sides.flatMap((side) =>
      ERROR_LABELS.map((label) => {
        const [here, everywhere] = [totalsOf(part.counts(side, label)), totalsOf(whole.counts(side, label))];
        const rest = (everywhere.observed - here.observed + PRIOR) / (everywhere.expected - here.expected + PRIOR);
        return { here: (here.observed + PRIOR) / (here.expected + PRIOR), rest };
      }),
    );
    this.#allowed++;
    this.#rescale(
      inside,
      levels.map(({ here, rest }) => here / rest),
    );
    // With one label left at the slice's level and the others not, "error" would differ wherever their mix does.
    if (!all.rows && all.games.length === this.#table.games.length)
      this.#rescale(
        all,
        levels.map(({ rest }) => rest),
      );
    this.#wholeTotals.clear();
  }

  #rescale(scope: Scope, scales: readonly number[]): void {
    this.#expectation.rescale(scope, scales);
    for (const game of scope.games) this.#changedAt[game] = this.#allowed;
  }
}

export interface Models {
  /** The player's own rates, for comparing games with games. */
  own: Model;
  /** Rates common to both sides, so that what sets the player apart is left over. */
  shared: Model;
  types: ErrorTypes;
}

export function modelsOf(table: MoveTable): Models {
  const likeness = likenessOf(table);
  return {
    own: new Model(table, likeness, true),
    shared: new Model(table, likeness, false),
    types: new ErrorTypes(table),
  };
}
