import { MOTIFS, type Motif } from '../explain/motifs.ts';
import { ERROR_LABELS } from '../grading/labels.ts';
import { FIRST_ERROR } from './digest.ts';
import { Expectation, likenessFactors, PRIOR } from './expectation.ts';
import { type MoveTable, OPPONENT, OWN, type Scope } from './move-table.ts';
import { LEAST_SLICE_GAMES, type Slice } from './slices.ts';
import {
  againstTheRest,
  type Contrast,
  NO_CONTRAST,
  ratioOfRates,
  type Term,
  type Totals,
  totalsOf,
} from './statistics.ts';
import { type Counts, GRADES, type Grade, sum, Tally } from './tally.ts';

export type Contrasts = Partial<Record<Grade, Contrast>>;

const minus = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, game) => value - (b[game] ?? 0));
const gamesWithMoves = (moves: Float64Array): number => moves.reduce((games, count) => games + Number(count > 0), 0);

/** Expects of each game the errors that it had, so that only their place within it counts. */
function withinGames(inside: Counts, all: Counts): [Counts, Counts] {
  const scaled = inside.expected.map((value, game) => (value * (all.observed[game] ?? 0)) / (all.expected[game] || 1));
  return [
    { ...inside, expected: scaled },
    { ...all, expected: all.observed },
  ];
}

function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** Compares slices like with like, allowing for the findings accepted so far. */
export class Comparer {
  readonly #table: MoveTable;
  /** The player's own rates, for comparing games with games. */
  readonly #own: Expectation;
  /** Rates common to both sides, so that what sets the player apart is left over. */
  readonly #shared: Expectation;
  readonly #ownTotals = new Map<Scope, Totals[]>();
  readonly #ownTallies = new Map<Scope, Tally>();
  readonly #sharedTallies = new Map<Scope, Tally>();

  constructor(table: MoveTable) {
    const factors = likenessFactors(table);
    this.#table = table;
    this.#own = new Expectation(table, factors, true);
    this.#shared = new Expectation(table, factors, false);
  }

  /** Empty when the slice, or the rest, has too few games to try. */
  compare(slice: Slice): Contrasts {
    if (slice.motif) return this.#motifContrast(slice.motif, slice.all);
    return slice.baseline === 'own' ? this.#againstOwnGames(slice) : this.#againstOpponents(slice);
  }

  /**
   * Takes a finding as known, so that its echoes in other slices vanish. Only its difference from the rest is allowed
   * for: after a weak opening as Black, Black's other games can still turn out weaker than White's.
   */
  allowFor({ motif, inside, all }: Slice): void {
    if (motif) return;
    for (const [expectation, known] of [
      [this.#own, this.#ownTallies],
      [this.#shared, this.#sharedTallies],
    ] as const) {
      const part = new Tally(this.#table, expectation, inside);
      const whole = known.get(all) ?? new Tally(this.#table, expectation, all);
      const scales = [OWN, OPPONENT].flatMap((side) =>
        ERROR_LABELS.map((label) => {
          const [here, everywhere] = [totalsOf(part.counts(side, label)), totalsOf(whole.counts(side, label))];
          const rest = (everywhere.observed - here.observed + PRIOR) / (everywhere.expected - here.expected + PRIOR);
          return (here.observed + PRIOR) / (here.expected + PRIOR) / rest;
        }),
      );
      expectation.rescale(inside, scales);
    }
    this.#ownTallies.clear();
    this.#ownTotals.clear();
    this.#sharedTallies.clear();
  }

  #againstOwnGames({ inside, all }: Slice): Contrasts {
    const totals = (scope: Scope) => {
      const make = () => new Tally(this.#table, this.#own, scope);
      const tally = scope === all ? cached(this.#ownTallies, all, make) : make();
      return GRADES.map((grade) => totalsOf(tally.counts(OWN, grade)));
    };
    const [part, whole] = [totals(inside), cached(this.#ownTotals, all, () => totals(all))];
    return Object.fromEntries(
      GRADES.map((grade, index) => [
        grade,
        part[index] && whole[index] ? againstTheRest(part[index], whole[index]) : NO_CONTRAST,
      ]),
    );
  }

  #againstOpponents(slice: Slice): Contrasts {
    const part = new Tally(this.#table, this.#shared, slice.inside);
    const whole = cached(this.#sharedTallies, slice.all, () => new Tally(this.#table, this.#shared, slice.all));
    const moves = part.counts(OWN, 'error').moves;
    if (
      Math.min(gamesWithMoves(moves), gamesWithMoves(minus(whole.counts(OWN, 'error').moves, moves))) <
      LEAST_SLICE_GAMES
    )
      return {};
    const termsOf = (side: number, grade: Grade, sign: 1 | -1): Term[] => {
      const counts: [Counts, Counts] = [part.counts(side, grade), whole.counts(side, grade)];
      const [inside, all] = slice.baseline === 'opponentsInGame' ? withinGames(...counts) : counts;
      const rest = { observed: minus(all.observed, inside.observed), expected: minus(all.expected, inside.expected) };
      return [
        { ...inside, sign },
        { ...rest, sign: sign === 1 ? -1 : 1 },
      ];
    };
    return Object.fromEntries(
      GRADES.map((grade) => [grade, ratioOfRates([...termsOf(OWN, grade, 1), ...termsOf(OPPONENT, grade, -1)])]),
    );
  }

  /** Against the opponents' errors of the same labels: more blunders alone must not come back as more of every motif. */
  #motifContrast(motif: Motif, all: Scope): Contrasts {
    const table = this.#table;
    const bit = 1 << MOTIFS.indexOf(motif);
    const has = (row: number) => ((table.motifs[row] ?? 0) & bit) !== 0 && (table.label[row] ?? 0) >= FIRST_ERROR;
    const part = new Tally(table, this.#shared, { games: all.games, has });
    const whole = cached(this.#sharedTallies, all, () => new Tally(table, this.#shared, all));
    const bothSides = (tally: Tally, grade: Grade) =>
      sum(tally.counts(OWN, grade).observed) + sum(tally.counts(OPPONENT, grade).observed);
    if (bothSides(part, 'error') < 2 * LEAST_SLICE_GAMES) return {};
    const termOf = (side: number, sign: 1 | -1): Term => {
      const expected = ERROR_LABELS.map((label) => {
        const share = bothSides(part, label) / (bothSides(whole, label) || 1);
        return whole.counts(side, label).observed.map((errors) => errors * share);
      }).reduce((total, more) => total.map((value, game) => value + (more[game] ?? 0)));
      return { observed: part.counts(side, 'error').observed, expected, sign };
    };
    return { error: ratioOfRates([termOf(OWN, 1), termOf(OPPONENT, -1)]) };
  }
}
