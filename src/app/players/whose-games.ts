import { nameKey } from '../../chess/game.ts';
import { labelOf, type NameCount, partsOfKey } from '../../chess/who.ts';
import type { Whose } from '../../choices/view.ts';
import { Problem } from '../../problem.ts';

export interface Player extends Whose {
  games: number;
  onRoster: boolean;
  /** The accounts and spellings that have games. */
  parts: NameCount[];
  /** The user took them off the roster, so their many games do not make them the user. */
  wasRemoved?: boolean;
}

/** Who there is to choose from, the most games first, and whom the user has settled on. */
export interface LibraryPlayers {
  players: readonly Player[];
  remembered: string | undefined;
}

/** One name clearly dominates when it has this many times the games of the next. */
const DOMINANCE = 2;
const SUGGESTIONS = 3;

export function playerCalled<Each extends Player>(
  players: readonly Each[],
  name: string | undefined,
): Each | undefined {
  const key = nameKey(name ?? '');
  if (key === '') return undefined;
  return (
    players.find(({ keys }) => keys.includes(key)) ??
    players.find(({ parts }) =>
      parts.some((part) => [part.name, labelOf(part.name, part.key)].map(nameKey).includes(key)),
    )
  );
}

/** Whose games these plainly are, going by the games and the roster alone. */
export function likelyPlayer(players: readonly Player[]): Player | undefined {
  const [first, second] = players;
  const dominant = first && first.games > 0 && first.games >= DOMINANCE * (second?.games ?? 0) ? first : undefined;
  const listed = players.filter((player) => player.onRoster && player.games > 0);
  if (dominant && !(dominant.wasRemoved && listed.length > 0)) return dominant;
  return listed.length === 1 ? listed[0] : undefined;
}

/** Who is meant when nobody is named. Undefined if that is not clear. */
export function usualPlayer({ players, remembered }: LibraryPlayers): Player | undefined {
  const known = playerCalled(players, remembered);
  return known && known.games > 0 ? known : likelyPlayer(players);
}

/** Who is called "you". Where the usual player is unclear it is the one with the most games, as on the pages. */
export const readerAmong = (everybody: LibraryPlayers): Player | undefined =>
  usualPlayer(everybody) ?? everybody.players[0];

/** Taken off the roster, and not chosen since. */
export const isSetAside = ({ players, remembered }: LibraryPlayers, player: Player): boolean =>
  Boolean(player.wasRemoved) && player !== playerCalled(players, remembered);

/** Those with the text in one of their names. */
export const namesLike = (players: readonly Player[], text: string): Player[] =>
  players.filter(({ keys }) => keys.some((key) => partsOfKey(key).plain.includes(nameKey(text))));

/** For a name that nobody has: those that hold its start. */
export const namesNear = (players: readonly Player[], name: string): Player[] =>
  namesLike(players, nameKey(name).slice(0, 4)).slice(0, SUGGESTIONS);

export const suggest = (players: readonly Player[]) =>
  players.slice(0, SUGGESTIONS).map(({ name, games }) => ({ name, games }));

/** The one rule for whose games are meant, on every face. */
export function choosePlayer(everybody: LibraryPlayers, name: string | undefined): Player {
  const { players } = everybody;
  const player = name === undefined ? usualPlayer(everybody) : playerCalled(players, name);
  if (player) return player;
  if (players.length === 0) throw new Problem({ code: 'noPlayers', name: name ?? null });
  if (name === undefined) throw new Problem({ code: 'unclearPlayer', suggestions: suggest(players) });
  const similar = namesNear(players, name);
  throw new Problem({ code: 'unknownPlayer', name, suggestions: suggest(similar.length > 0 ? similar : players) });
}
