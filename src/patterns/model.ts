import { ERROR_LABELS } from '../grading/labels.ts';
import { Expectation, type Factor, likenessFactors, PRIOR } from './expectation.ts';
import { type MoveTable, OPPONENT, OWN, type Scope } from './move-table.ts';
import { Sorts } from './sorts.ts';
import { type Totals, totalsOf } from './statistics.ts';
import { GRADES, Tally } from './tally.ts';

function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

export const ownTotalsOf = (tally: Tally): Totals[] => GRADES.map((grade) => totalsOf(tally.counts(OWN, grade)));

/** Counts errors beside those to expect, allowing for the findings accepted so far. */
export class Model {
  readonly #table: MoveTable;
  readonly #expectation: Expectation;
  readonly #wholes = new Map<Scope, Tally>();
  readonly #wholeTotals = new Map<Scope, Totals[]>();

  constructor(table: MoveTable, factors: readonly Factor[], eachSide: boolean) {
    this.#table = table;
    this.#expectation = new Expectation(table, factors, eachSide);
  }

  part(scope: Scope): Tally {
    return new Tally(this.#table, this.#expectation, scope);
  }

  /** Kept, since many slices are parts of the same whole. */
  whole(scope: Scope): Tally {
    return cached(this.#wholes, scope, () => this.part(scope));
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
    const levels = [OWN, OPPONENT].flatMap((side) =>
      ERROR_LABELS.map((label) => {
        const [here, everywhere] = [totalsOf(part.counts(side, label)), totalsOf(whole.counts(side, label))];
        const rest = (everywhere.observed - here.observed + PRIOR) / (everywhere.expected - here.expected + PRIOR);
        return { here: (here.observed + PRIOR) / (here.expected + PRIOR), rest };
      }),
    );
    this.#expectation.rescale(
      inside,
      levels.map(({ here, rest }) => here / rest),
    );
    // With one label left at the slice's level and the others not, "error" would differ wherever their mix does.
    if (!all.has && all.games.length === this.#table.games.length)
      this.#expectation.rescale(
        all,
        levels.map(({ rest }) => rest),
      );
    this.#wholes.clear();
    this.#wholeTotals.clear();
  }
}

export interface Models {
  /** The player's own rates, for comparing games with games. */
  own: Model;
  /** Rates common to both sides, so that what sets the player apart is left over. */
  shared: Model;
  sorts: Sorts;
}

export function modelsOf(table: MoveTable): Models {
  const factors = likenessFactors(table);
  return { own: new Model(table, factors, true), shared: new Model(table, factors, false), sorts: new Sorts(table) };
}
