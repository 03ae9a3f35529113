import { ERROR_LABELS } from '../grading/labels.ts';
import { Expectation, PRIOR } from './expectation.ts';
import { type Likeness, likenessOf } from './likeness.ts';
import { type MoveTable, OPPONENT, OWN } from './move-table.ts';
import type { Scope } from './rows.ts';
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
class Model {
  readonly #table: MoveTable;
  readonly #expectation: Expectation;
  /** Where each side has rates of its own, nothing asks about the opponents'. */
  readonly #sides: readonly number[];
  readonly #wholes = new Map<Scope, { tally: Tally; allowed: number }>();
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

  part(scope: Scope): Tally {
    return new Tally(this.#table, this.#expectation, scope, this.#sides);
  }

  /** Kept, since many slices are parts of the same whole, and most findings change few of its games. */
  whole(scope: Scope): Tally {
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
  sorts: Sorts;
}

export function modelsOf(table: MoveTable): Models {
  const likeness = likenessOf(table);
  return { own: new Model(table, likeness, true), shared: new Model(table, likeness, false), sorts: new Sorts(table) };
}
