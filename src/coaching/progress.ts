import { at } from '../at.ts';
import { isCalibrated } from '../chess/calibration.ts';
import { ratingInWords } from '../chess/rating.ts';
import type { Site } from '../chess/site.ts';
import type { Speed } from '../chess/time/speed.ts';
import { POINTS } from '../explain/deciding.ts';
import { isFamily } from '../history/causes.ts';
import { periodSize, periodsIn } from '../history/periods.ts';
import type { Played, Side } from '../history/sides.ts';
import { LEAST_RATIO } from '../patterns/findings/comparisons.ts';
import { twoSidedP } from '../patterns/statistics.ts';
import { byCount, capitalise, count, figure, listOf, oneDecimal, wholePercent } from '../wording.ts';
import { changeBetween, LEAST_LATER_GAMES, type Observation } from './change.ts';
import type { Costs } from './costs.ts';
import { calibratedKind, gradingKind, measurementOf, measureOf, playingKind } from './measures.ts';
import { mainRatingOf, type Period, periodOf, type Rating, type Trend, trendsOf } from './periods.ts';

/** The newest period against the one before it. */
export interface Shift {
  /** `rating`, `score`, `accuracy`, or a family of causes. */
  id: string;
  title: string;
  before: number;
  now: number;
  /** The two, as they are shown. */
  shown: { before: string; now: string };
  /** Null for the rating, which is not tested. `unlike` means that the two periods have too few games of one kind. */
  verdict: 'better' | 'worse' | 'noChange' | 'tooFew' | 'unlike' | null;
}

export interface Progress {
  periodGames: number;
  /** The one rating that the periods follow, and its name, such as "Lichess blitz rating". */
  ratingSite: Site | null;
  ratingSpeed: Speed | null;
  ratingName: string;
  /** That rating when it had first settled. A period's own is at its end. */
  firstRating: number | null;
  /** Oldest first. */
  periods: Period[];
  /** The families that cost points, then their causes, each most costly first. */
  families: Trend[];
  causes: Trend[];
  /** Empty until there are two periods. */
  shifts: Shift[];
  summary: string;
}

export const SHIFT_WORDS: Record<NonNullable<Shift['verdict']>, string> = {
  better: 'Better',
  worse: 'Worse',
  noChange: 'No clear change',
  tooFew: 'Too few games to say',
  unlike: 'Not comparable',
};

/** For all the rows together, in both directions. */
const FALSE_SHIFTS = 0.05;

type Pair<Value> = readonly [before: Value, now: Value];

interface Row extends Pick<Shift, 'id' | 'title'> {
  values: Pair<number | null>;
  /** `period` is 0 for the earlier one. */
  show(value: number, period: 0 | 1): string;
  /** Of something that should fall. */
  games?: Pair<Observation[]>;
}

function verdictOn([before, now]: Pair<Observation[]>, tests: number): Shift['verdict'] {
  const { z, ratio, comparable } = changeBetween(before, now);
  if (2 * comparable.before < before.length || 2 * comparable.after < now.length) return 'unlike';
  if (twoSidedP(z) * tests <= FALSE_SHIFTS && Math.abs(Math.log(ratio)) >= Math.log(LEAST_RATIO))
    return z < 0 ? 'better' : 'worse';
  return Math.min(before.length, now.length) < LEAST_LATER_GAMES ? 'tooFew' : 'noChange';
}

function shiftsOf(
  { own, history }: Played,
  indexes: number[][],
  periods: Period[],
  families: Trend[],
  ratingName: string,
): Shift[] {
  if (periods.length < 2) return [];
  const lastTwo = <Item, Value>(items: readonly Item[], read: (item: Item) => Value): Pair<Value> => [
    read(at(items, items.length - 2)),
    read(at(items, items.length - 1)),
  ];
  const byGame = (lost: (side: Side) => number | null, kindOf: (side: Side) => string) =>
    lastTwo(indexes, (some) =>
      some
        .map((index) => at(own, index))
        .flatMap((side) => {
          const count = lost(side);
          return count === null ? [] : { kind: kindOf(side), count, exposure: 1 };
        }),
    );
  const rows: Row[] = [
    { id: 'rating', title: ratingName, values: lastTwo(periods, ({ rating }) => rating), show: String },
    {
      id: 'score',
      title: 'Score',
      values: lastTwo(periods, ({ score }) => score),
      show: wholePercent,
      games: byGame(({ outcome }) => outcome && 1 - POINTS[outcome], playingKind),
    },
    {
      id: 'accuracy',
      title: 'Accuracy',
      values: lastTwo(periods, ({ accuracy }) => accuracy),
      show: oneDecimal,
      games: byGame(
        ({ game }) => (game.accuracy === null ? null : 100 - game.accuracy),
        isCalibrated(history.evaluator) ? calibratedKind : gradingKind,
      ),
    },
    ...families.map(({ cause, title, unit, cases }): Row => {
      const games = lastTwo(indexes, (some) => measurementOf(measureOf(cause), own, some).games);
      const among = (period: 0 | 1) => (unit === 'endgame move' ? ` in ${count(games[period].length, 'endgame')}` : '');
      const show: Row['show'] = (value, period) => count(value, unit === 'game' ? 'game' : 'error') + among(period);
      return { id: cause, title, values: lastTwo(cases, (counted) => counted.count), show, games };
    }),
  ];
  const tests = rows.filter(({ games }) => games).length;
  return rows.flatMap(({ id, title, values: [before, now], show, games }) =>
    before === null || now === null
      ? []
      : {
          id,
          title,
          before,
          now,
          shown: { before: show(before, 0), now: show(now, 1) },
          verdict: games ? verdictOn(games, tests) : null,
        },
  );
}

function summaryOf(shifts: readonly Shift[], size: number, { own, person }: Played): string {
  if (shifts.length === 0)
    return `It takes ${count(2 * size, 'analysed game')} to set one period against another, and there ${byCount(own.length, 'is', 'are')} ${figure(own.length)}.`;
  const named = (verdict: Shift['verdict']) =>
    listOf(shifts.flatMap((shift) => (shift.verdict === verdict ? shift.title.toLowerCase() : [])));
  const [better, worse, unlike] = [named('better'), named('worse'), named('unlike')];
  const changes = [better && `better for ${better}`, worse && `worse for ${worse}`].filter(Boolean).join(', and ');
  const games = `${person.Your} last ${count(size, 'game')}`;
  return [
    changes
      ? `${games} are ${changes} than the ${figure(size)} before, by more than luck.`
      : `${games} differ from the ${figure(size)} before by no more than luck could explain.`,
    unlike &&
      'Some figures cannot be compared, since the time control, the opponents or the depth of analysis changed.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A site starts a new account with a guess, which each rated game moves further than this. */
const SETTLED_STEP = 30;

function firstSettled({ site, games }: Rating): number | null {
  const ratings = [...games].flatMap(({ rating }) => rating ?? []);
  const isSettled = (rating: number, next = rating) => next !== rating && Math.abs(next - rating) <= SETTLED_STEP;
  return (
    (site ? (ratings.find((each, index) => isSettled(each, ratings[index + 1])) ?? ratings.at(-1)) : ratings[0]) ?? null
  );
}

export function progressOf(played: Played, costs: Costs): Progress {
  const { own } = played;
  const [size, indexes, rating] = [periodSize(own.length), periodsIn(own.length), mainRatingOf(played.history.games)];
  const ratingName = capitalise(rating ? ratingInWords(rating) : 'rating');
  const periods = indexes.map((some) => periodOf(played, some, rating));
  const topics = [...costs.families, ...costs.causes].flatMap(({ cause }) => (cause === 'unexplained' ? [] : cause));
  const trends = trendsOf(played, indexes, topics);
  const families = trends.filter(({ cause }) => isFamily(cause));
  const shifts = shiftsOf(played, indexes, periods, families, ratingName);
  return {
    periodGames: size,
    ratingSite: rating?.site ?? null,
    ratingSpeed: rating?.speed ?? null,
    ratingName,
    firstRating: rating && firstSettled(rating),
    periods,
    families,
    causes: trends.filter(({ cause }) => !isFamily(cause)),
    shifts,
    summary: summaryOf(shifts, size, played),
  };
}
