// The games behind what a player is shown first. They are refined before the others.

import type { WithGoals } from '../coaching/coaching.ts';
import type { Costs } from '../coaching/costs.ts';
import { surveyOf } from '../coaching/pattern-report.ts';
import type { MomentRef } from '../history/lists.ts';
import { sourcesOf } from './candidates.ts';

/** The newest, which a player is likeliest to review. */
const LAST_GAMES = 4;
/** Of each source of cards. A session takes about two, and its deeper search turns some down. */
const CANDIDATES = 4;
const HABITS = 5;

/** The first of each list, then the second of each, and so on. */
const inTurns = (lists: readonly (readonly MomentRef[])[]): MomentRef[] =>
  lists
    .flatMap((list) => list.map((moment, place) => ({ moment, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ moment }) => moment);

const examplesOf = ({ families, causes }: Costs): MomentRef[][] =>
  [...families, ...causes].map(({ examples }) => examples);

/**
 * By id, the most pressing first: the newest games, today's cards, and the examples of habits, findings and
 * costs. No more than is shown: goals compare games of one effort, and refining every loss first would skew them.
 */
export function firstSeenIn({ history, goals }: WithGoals): string[] {
  const { findings, coaching } = surveyOf(history);
  const cards = sourcesOf({ history, goals, theme: undefined, known: [] }).map(({ leads }) =>
    leads.slice(0, CANDIDATES),
  );
  const moments = [
    ...inTurns(cards),
    ...coaching.habits.slice(0, HABITS),
    ...inTurns([...findings.map(({ examples }) => examples), ...examplesOf(coaching.costs)]),
  ];
  const last = history.games.slice(-LAST_GAMES).reverse();
  return [...new Set([...last.map(({ id }) => id), ...moments.map(({ gameId }) => gameId)])];
}
