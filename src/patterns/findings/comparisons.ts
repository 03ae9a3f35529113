import { GRADES, type Grade } from '../grade.ts';
import { type MoveTable, OPPONENT, OWN } from '../move-table.ts';
import { againstTheRest, type Counts, NO_CONTRAST, ratioOfRates, sum, type Term } from '../statistics.ts';
import type { Comparison, Contrasts, Slice } from './kind.ts';
import { type Models, modelsOf, ownTotalsOf } from './models.ts';

export const LEAST_SLICE_GAMES = 10;
/** A smaller difference is not worth a player's attention, however sure. */
export const LEAST_RATIO = 1.15;

/** The games with moves in a slice or those with moves outside it, whichever are fewer. */
function gamesToCompare(inside: Float64Array, all: Float64Array): number {
  let here = 0;
  let elsewhere = 0;
  for (let game = 0; game < all.length; game++) {
    if ((inside[game] ?? 0) > 0) here++;
    if ((all[game] ?? 0) > (inside[game] ?? 0)) elsewhere++;
  }
  return Math.min(here, elsewhere);
}

const termOf = ({ moves, observed, expected }: Counts, sign: Term['sign'], without?: Counts): Term => ({
  moves,
  observed,
  expected,
  sign,
  without,
});

const allowForPlace: Comparison['allowFor'] = ({ own, shared }, { inside, all }) => {
  own.allowFor(inside, all);
  shared.allowFor(inside, all);
};

/** Some games against the player's other games. */
export const againstOwnGames: Comparison = {
  contrasts({ own }, { inside, all }) {
    if (Math.min(inside.games.length, all.games.length - inside.games.length) < LEAST_SLICE_GAMES) return {};
    const [part, whole] = [ownTotalsOf(own.part(inside)), own.wholeTotals(all)];
    return Object.fromEntries(
      GRADES.map((grade, index) => [
        grade,
        part[index] && whole[index] ? againstTheRest(part[index], whole[index]) : NO_CONTRAST,
      ]),
    );
  },
  countedRatio: ({ own, ownElsewhere }) => own.value / ownElsewhere,
  tells: 'tested',
  usualRate: ({ ownElsewhere }) => ownElsewhere,
  allowFor: allowForPlace,
};

type PartAndWhole = [Counts, Counts];

const shiftAgainstOpponents = (adjusted: (counts: PartAndWhole) => PartAndWhole): Comparison => ({
  contrasts({ shared }, slice) {
    const [part, whole] = [shared.part(slice.inside), shared.whole(slice.all)];
    if (gamesToCompare(part.counts(OWN, 'error').moves, whole.counts(OWN, 'error').moves) < LEAST_SLICE_GAMES)
      return {};
    const termsOf = (side: number, grade: Grade, sign: 1 | -1): Term[] => {
      const [inside, all] = adjusted([part.counts(side, grade), whole.counts(side, grade)]);
      return [termOf(inside, sign), termOf(all, sign === 1 ? -1 : 1, inside)];
    };
    return Object.fromEntries(
      GRADES.map((grade) => [grade, ratioOfRates([...termsOf(OWN, grade, 1), ...termsOf(OPPONENT, grade, -1)])]),
    );
  },
  countedRatio: ({ own, opponents, ownElsewhere, opponentsElsewhere }) =>
    own.value / ownElsewhere / (opponents.value / opponentsElsewhere),
  tells: 'tested',
  usualRate: ({ ownElsewhere }) => ownElsewhere,
  allowFor: allowForPlace,
});

/** How the player's rate differs on some moves, against how the opponents' does. */
export const againstOpponents = shiftAgainstOpponents((counts) => counts);

/**
 * The same for slices that a bad day alone would fill. Each game is expected to have the errors that it had, so that
 * only their place within it counts.
 */
export const againstOpponentsInGame = shiftAgainstOpponents(([inside, all]) => {
  const scaled = new Float64Array(inside.expected.length);
  for (let game = 0; game < scaled.length; game++)
    scaled[game] = ((inside.expected[game] ?? 0) * (all.observed[game] ?? 0)) / (all.expected[game] || 1);
  return [
    { ...inside, expected: scaled },
    { ...all, expected: all.observed },
  ];
});

/**
 * One type of error, against the opponents' errors of the same labels: more blunders alone must not come back as more
 * of every type. It is tested for all errors together only.
 */
export const againstOpponentsErrors: Comparison = {
  contrasts({ types }, { isOfType }) {
    const terms = isOfType ? types.termsOf(isOfType) : [];
    const errors = terms.reduce((total, { observed }) => total + sum(observed), 0);
    return errors < 2 * LEAST_SLICE_GAMES ? {} : { error: ratioOfRates(terms) };
  },
  countedRatio: ({ own, opponents }) => own.value / Math.max(opponents.value, 0.5 / opponents.moves),
  tells: 'counted',
  usualRate: ({ opponents }) => opponents.value,
  allowFor({ types }, { isOfType }) {
    if (isOfType) types.setAside(isOfType);
  },
};

/** Compares slices like with like, each in the way of its kind. */
export class Comparer {
  readonly #models: Models;

  constructor(table: MoveTable) {
    this.#models = modelsOf(table);
  }

  /** Empty when the slice, or the rest, has too few games to try. */
  compare(slice: Slice): Contrasts {
    return slice.kind.comparison.contrasts(this.#models, slice);
  }

  /** Takes a finding as known in every later comparison. */
  allowFor(slice: Slice): void {
    slice.kind.comparison.allowFor(this.#models, slice);
  }

  /** Whether a finding in one would only repeat a finding in the other. */
  areOneStory(a: Slice, b: Slice): boolean {
    if (a.group === b.group) return true;
    return (
      a.isOfType !== undefined && b.isOfType !== undefined && this.#models.types.areOneStory(a.isOfType, b.isOfType)
    );
  }
}
