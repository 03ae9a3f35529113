import { type Game, nameKey } from '../chess/game.ts';
import type { Player } from './whose-games.ts';

export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function tally(values: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Everybody in some games that are in no library, the most games first. */
export function playersOf(games: readonly Game[]): Player[] {
  const names = games.flatMap(({ white, black }) => [white, black]).sort();
  const spellings = new Map(names.toReversed().map((name) => [nameKey(name), name]));
  return [...tally(names.map(nameKey))]
    .filter(([key]) => key !== '?')
    .sort(([a, gamesOfA], [b, gamesOfB]) => gamesOfB - gamesOfA || byText(a, b))
    .map(([key, count]) => ({ name: spellings.get(key) ?? key, keys: [key], games: count, onRoster: false }));
}
