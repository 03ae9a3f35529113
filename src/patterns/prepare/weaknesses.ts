import { costsOf, LEAST_COST_GAMES } from '../costs/costs.ts';
import type { History } from '../history.ts';
import { type Fact, Lists } from '../lists.ts';
import { playedIn } from '../played.ts';

const MOST_TOLD = 3;

/** The families of causes that have cost somebody the most points. A few games show none. */
export function weaknessesIn(history: History): Fact[] {
  if (history.games.length < LEAST_COST_GAMES) return [];
  const { families } = costsOf(playedIn({ ...history, isReader: false }, new Lists()));
  return families
    .filter(({ family }) => family)
    .slice(0, MOST_TOLD)
    .map(({ summary, list }) => ({ text: summary, list }));
}
