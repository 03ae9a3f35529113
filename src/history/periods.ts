// A history in periods with the same number of games, so that their figures are equally steady.
import { at } from '../at.ts';
import { dayPlayed, type HistoryGame } from './history.ts';

const SIZES = [10, 20, 30, 50, 100, 150, 200, 300, 500, 1000, 2000, 5000];
const MOST_PERIODS = 16;
/** A short history gets few periods rather than tiny ones. */
const LEAST_PERIODS = 4;
const STEADY_SIZE = 30;

export function periodSize(games: number): number {
  const steady = SIZES.findLast((size) => size <= STEADY_SIZE && games >= LEAST_PERIODS * size) ?? at(SIZES, 0);
  return SIZES.find((size) => size >= steady && games / size <= MOST_PERIODS) ?? Math.ceil(games / MOST_PERIODS);
}

/** The games' indexes, counted back from the newest. The oldest few, too few for a period, are in none. */
export function periodsIn(games: number): number[][] {
  const size = periodSize(games);
  return Array.from({ length: Math.floor(games / size) }, (_, period) =>
    Array.from({ length: size }, (_, index) => (games % size) + period * size + index),
  );
}

/** The first and last day played. */
export function daysOf(games: readonly HistoryGame[]): { from: string | null; to: string | null } {
  const days = games.flatMap((game) => dayPlayed(game) ?? []);
  return { from: days[0] ?? null, to: days.at(-1) ?? null };
}
