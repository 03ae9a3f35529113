import { nameKey } from '../chess/game.ts';
import { Problem } from '../problem.ts';
import type { Library } from '../store/library.ts';
import { countNames, type NameCount } from '../store/listing.ts';
import { loadRoster } from '../store/roster.ts';
import { count, listOf } from '../wording.ts';

export interface Player {
  name: string;
  /** The keys of all the names that the player goes by. */
  keys: string[];
  games: number;
  onRoster: boolean;
}

/** One name clearly dominates when it has this many times the games of the next. */
const DOMINANCE = 2;
const SUGGESTIONS = 3;

/** Everybody in the games or on the roster, the most games first. */
export function playersIn(library: Library, names: readonly NameCount[] = countNames(library)): Player[] {
  const rest = new Map(names.map((entry) => [entry.key, entry]));
  const listed = loadRoster(library).map(({ name, names: aliases }) => {
    const keys = aliases.map(nameKey);
    const games = keys.reduce((sum, key) => sum + (rest.get(key)?.games ?? 0), 0);
    for (const key of keys) rest.delete(key);
    return { name, keys, games, onRoster: true };
  });
  const others = [...rest.values()].map(({ name, key, games }) => ({ name, keys: [key], games, onRoster: false }));
  return [...listed, ...others].sort((a, b) => b.games - a.games);
}

export function likelyPlayer(players: readonly Player[]): Player | undefined {
  const [first, second] = players;
  if (first && first.games > 0 && first.games >= DOMINANCE * (second?.games ?? 0)) return first;
  const listed = players.filter((player) => player.onRoster && player.games > 0);
  return listed.length === 1 ? listed[0] : undefined;
}

const suggest = (players: readonly Player[]): string =>
  listOf(players.slice(0, SUGGESTIONS).map(({ name, games }) => `${name} (${count(games, 'game')})`));

export function choosePlayer(players: readonly Player[], name: string | undefined): Player {
  const key = nameKey(name ?? '');
  const player = name === undefined ? likelyPlayer(players) : players.find(({ keys }) => keys.includes(key));
  if (player) return player;
  if (players.length === 0) {
    throw new Problem(
      'notFound',
      `There are no games with a player's name${name === undefined ? '' : `, so none of "${name}"`}.`,
      'Add some with `pawnprint import` or `pawnprint sync`. They need White and Black tags.',
    );
  }
  if (name === undefined) {
    throw new Problem(
      'input',
      `It is not clear whose games these are: ${suggest(players)}.`,
      'Name one with --player.',
    );
  }
  const similar = players.filter(({ keys }) => keys.some((other) => other.includes(key.slice(0, 4))));
  throw new Problem(
    'notFound',
    `No game has a player called "${name}".`,
    `Give --player a name from the games, such as ${suggest(similar.length > 0 ? similar : players)}.`,
  );
}

export const resolvePlayer = (library: Library, name: string | undefined): Player =>
  choosePlayer(playersIn(library), name);
