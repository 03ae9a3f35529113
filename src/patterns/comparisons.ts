import { ERROR_LABELS } from '../grading/labels.ts';
import type { Comparison } from './kind.ts';
import { ownTotalsOf } from './model.ts';
import { OPPONENT, OWN } from './move-table.ts';
import { againstTheRest, NO_CONTRAST, ratioOfRates, type Term } from './statistics.ts';
import { type Counts, GRADES, type Grade, sum, type Tally } from './tally.ts';

export const LEAST_SLICE_GAMES = 10;
/** A smaller difference is not worth a player's attention, however sure. */
export const LEAST_RATIO = 1.15;

const minus = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, game) => value - (b[game] ?? 0));
const gamesWithMoves = (moves: Float64Array): number => moves.reduce((games, count) => games + Number(count > 0), 0);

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
  toldRatio: ({ ratio }) => ratio,
  usualRate: ({ ownElsewhere }) => ownElsewhere,
  echoes: true,
};

type PartAndWhole = [Counts, Counts];

const shiftAgainstOpponents = (adjusted: (counts: PartAndWhole) => PartAndWhole): Comparison => ({
  contrasts({ shared }, slice) {
    const [part, whole] = [shared.part(slice.inside), shared.whole(slice.all)];
    const moves = part.counts(OWN, 'error').moves;
    const otherMoves = minus(whole.counts(OWN, 'error').moves, moves);
    if (Math.min(gamesWithMoves(moves), gamesWithMoves(otherMoves)) < LEAST_SLICE_GAMES) return {};
    const termsOf = (side: number, grade: Grade, sign: 1 | -1): Term[] => {
      const [inside, all] = adjusted([part.counts(side, grade), whole.counts(side, grade)]);
      const rest = { observed: minus(all.observed, inside.observed), expected: minus(all.expected, inside.expected) };
      return [
        { ...inside, sign },
        { ...rest, sign: sign === 1 ? -1 : 1 },
      ];
    };
    return Object.fromEntries(
      GRADES.map((grade) => [grade, ratioOfRates([...termsOf(OWN, grade, 1), ...termsOf(OPPONENT, grade, -1)])]),
    );
  },
  countedRatio: ({ own, opponents, ownElsewhere, opponentsElsewhere }) =>
    own.value / ownElsewhere / (opponents.value / opponentsElsewhere),
  toldRatio: ({ ratio, z }, counted) => ((counted - 1) * z < 0 ? undefined : ratio),
  usualRate: ({ ownElsewhere }) => ownElsewhere,
  echoes: true,
});

/** How the player's rate differs on some moves, against how the opponents' does. */
export const againstOpponents = shiftAgainstOpponents((counts) => counts);

/**
 * The same for slices that a bad day alone would fill. Each game is expected to have the errors that it had, so that
 * only their place within it counts.
 */
export const againstOpponentsInGame = shiftAgainstOpponents(([inside, all]) => {
  const scaled = inside.expected.map((value, game) => (value * (all.observed[game] ?? 0)) / (all.expected[game] || 1));
  return [
    { ...inside, expected: scaled },
    { ...all, expected: all.observed },
  ];
});

const bothSides = (tally: Tally, grade: Grade): number =>
  sum(tally.counts(OWN, grade).observed) + sum(tally.counts(OPPONENT, grade).observed);

/**
 * One sort of error, against the opponents' errors of the same labels: more blunders alone must not come back as more
 * of every sort. It is tested for all errors together only.
 */
export const againstOpponentsErrors: Comparison = {
  contrasts({ shared }, { all, isOfSort }) {
    const [part, whole] = [shared.part({ games: all.games, has: isOfSort }), shared.whole(all)];
    if (bothSides(part, 'error') < 2 * LEAST_SLICE_GAMES) return {};
    const termOf = (side: number, sign: 1 | -1): Term => {
      const expected = ERROR_LABELS.map((label) => {
        const share = bothSides(part, label) / (bothSides(whole, label) || 1);
        return whole.counts(side, label).observed.map((errors) => errors * share);
      }).reduce((total, more) => total.map((value, game) => value + (more[game] ?? 0)));
      return { observed: part.counts(side, 'error').observed, expected, sign };
    };
    return { error: ratioOfRates([termOf(OWN, 1), termOf(OPPONENT, -1)]) };
  },
  countedRatio: ({ own, opponents }) => own.value / Math.max(opponents.value, 0.5 / opponents.moves),
  toldRatio: ({ z }, counted) => (Math.sign(z) * Math.log(counted) >= Math.log(LEAST_RATIO) ? counted : undefined),
  usualRate: ({ opponents }) => opponents.value,
  echoes: false,
};
