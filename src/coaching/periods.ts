import { at } from '../at.ts';
import type { RatingPool } from '../chess/rating.ts';
import { POINTS } from '../explain/deciding.ts';
import { mean } from '../grading/labels.ts';
import { groupedBy } from '../grouped.ts';
import { causesIn, type Topic, wordsOf } from '../history/causes.ts';
import type { HistoryGame } from '../history/history.ts';
import type { Counted, MomentRef } from '../history/lists.ts';
import { daysOf, periodSize } from '../history/periods.ts';
import { gameRef, type Played, type Side } from '../history/sides.ts';
import { count, dateInWords } from '../wording.ts';
import { type Measure, measureOf } from './measures.ts';

export interface Period {
  from: string | null;
  to: string | null;
  games: Counted;
  /** At its last rated game in the pool that `Progress.ratingName` names. */
  rating: number | null;
  /** Points a finished game, from 0 to 1. */
  score: number | null;
  accuracy: number | null;
  opponentsAccuracy: number | null;
}

/** One cause or family, with a value for each period. */
export interface Trend {
  cause: Topic;
  title: string;
  /** Whether `cases` are mistakes and blunders, or games. */
  unit: Measure['unit'];
  cases: Counted[];
  /** The points dropped in games that it decided. */
  points: number[];
}

/** One of a player's ratings, and the games that show it, oldest first. */
export interface Rating extends RatingPool {
  games: Set<HistoryGame>;
}

/** The one with the most games of late. Two accounts on one site have a rating each. */
export function mainRatingOf(games: readonly HistoryGame[]): Rating | null {
  const rated = games.filter(({ rating }) => rating !== null);
  const keyOf = ({ ratedAs }: HistoryGame) => `${ratedAs.pool}${ratedAs.account}`;
  const late = groupedBy(rated.slice(-4 * periodSize(games.length)), keyOf);
  const [main] = [...late.values()].sort((a, b) => b.length - a.length)[0] ?? [];
  if (!main?.ratedAs.pool) return null;
  const pool: RatingPool = JSON.parse(main.ratedAs.pool);
  return { ...pool, games: new Set(rated.filter((game) => keyOf(game) === keyOf(main))) };
}

function nameOf(sides: readonly Side[]): string {
  const { from, to } = daysOf(sides.map(({ game }) => game));
  return `${count(sides.length, 'game')}${from && to ? ` from ${dateInWords(from)} to ${dateInWords(to)}` : ''}`;
}

/** A period's lists are named by its newest game, so that an old link finds the same games or none. */
const pathOf = (sides: readonly Side[]): string => `period/${sides.at(-1)?.game.id}`;

export function periodOf({ own, lists }: Played, indexes: readonly number[], rating: Rating | null): Period {
  const sides = indexes.map((index) => at(own, index));
  const games = sides.map(({ game }) => game);
  return {
    ...daysOf(games),
    games: lists.count(pathOf(sides), nameOf(sides), sides.map(gameRef)),
    rating: games.findLast((game) => rating?.games.has(game))?.rating ?? null,
    score: mean(sides.flatMap(({ outcome }) => (outcome ? POINTS[outcome] : []))),
    accuracy: mean(games.flatMap(({ accuracy }) => accuracy ?? [])),
    opponentsAccuracy: mean(games.flatMap(({ opponentAccuracy }) => opponentAccuracy ?? [])),
  };
}

export function trendsOf({ own, lists }: Played, periods: readonly number[][], topics: readonly Topic[]): Trend[] {
  const named = periods.map((indexes) => {
    const sides = indexes.map((index) => at(own, index));
    return { indexes, sides, path: pathOf(sides), name: nameOf(sides) };
  });
  return topics.map((cause) => {
    const [measure, { title }] = [measureOf(cause), wordsOf(cause)];
    const causes = causesIn(cause);
    return {
      cause,
      title,
      unit: measure.unit,
      cases: named.map(({ indexes, path, name }) => {
        const cases: MomentRef[] = [];
        for (const index of indexes) for (const each of measure.casesIn(at(own, index), index)) cases.push(each);
        return lists.count(`${path}/${cause}`, `${title}: ${name}`, cases);
      }),
      points: named.map(({ sides }) =>
        sides.reduce((sum, { decision }) => sum + (decision && causes.has(decision.cause) ? decision.points : 0), 0),
      ),
    };
  });
}
