import { nameKey } from '../../chess/game.ts';
import { partsOfKey } from '../../chess/who.ts';
import { FILTER_ENTRIES, type GameFilter } from '../../choices/filters.ts';
import { EVERY_GAME, type Selection, type Whose } from '../../choices/view.ts';
import type { Library } from '../../store/library.ts';
import { countNames } from '../../store/listing.ts';
import { loadOwners } from '../../store/owners.ts';
import { loadRemoved, loadRoster, loadToldApart } from '../../store/roster.ts';
import { loadSettings, saveSettings } from '../../store/settings.ts';
import type { Session } from '../session.ts';
import { doubtfulAccount, nearSpellingsAmong, peopleOf } from './people.ts';
import { asSubject, type Subject, subjectOf } from './subject.ts';
import {
  choosePlayer,
  type LibraryPlayers,
  likelyPlayer,
  type Player,
  playerCalled,
  readerAmong,
  suggest,
  usualPlayer,
} from './whose-games.ts';

/** Everybody in the games or on the roster, the most games first. */
export function playersIn(library: Library, selection: Selection, roster = loadRoster(library)): Player[] {
  const counts = countNames(library, selection);
  // A name that owns something stays its player's when its games have gone.
  const counted = new Set(counts.map(({ key }) => key));
  const owners = loadOwners(library).filter((key) => !counted.has(key));
  const players = peopleOf(
    [...counts, ...owners.map((key) => ({ key, name: partsOfKey(key).plain, games: 0 }))],
    roster,
  );
  const removed = new Set(loadRemoved(library));
  for (const player of removed.size > 0 ? players : [])
    player.wasRemoved = !player.onRoster && player.keys.some((key) => removed.has(key));
  return players;
}

export const listedPlayers = (library: Library): Player[] =>
  loadRoster(library).length > 0 ? playersIn(library, EVERY_GAME).filter(({ onRoster }) => onRoster) : [];

/** Near spellings: those still `open`, and those that the user has said are somebody else. */
export function namesakesAmong(library: Library, players: readonly Player[]) {
  const [told, nearSpellingsOf] = [loadToldApart(library), nearSpellingsAmong(players)];
  const isTold = (a: Player, b: Player) =>
    told.some(({ first, second }) => a.keys.includes(first) && b.keys.includes(second));
  return (player: Player): { open: Player[]; apart: Player[] } => {
    const near = nearSpellingsOf(player);
    const apart = near.filter((other) => isTold(player, other) || isTold(other, player));
    return { open: near.filter((other) => !apart.includes(other)), apart };
  };
}

function rememberedIn(library: Library): string | undefined {
  const { player } = loadSettings(library);
  return typeof player === 'string' ? player : undefined;
}

export const libraryPlayers = (library: Library): LibraryPlayers => ({
  players: playersIn(library, EVERY_GAME),
  remembered: rememberedIn(library),
});

export const everyPlayer = async ({ library }: Session): Promise<Player[]> => playersIn(library, EVERY_GAME);

/** Who is "you" where this player's games are told. */
export function readerBeside(library: Library, player: Whose, known?: LibraryPlayers): Whose | undefined {
  // This spares a count of every name in the library.
  if (player.keys.includes(nameKey(rememberedIn(library) ?? ''))) return player;
  return readerAmong(known ?? libraryPlayers(library));
}

/** A player with games, as their games are told. */
export const subjectFor = (library: Library, player: Whose, known?: LibraryPlayers): Subject =>
  asSubject(library, player, readerBeside(library, player, known));

export function resolvePlayer(
  { library, tell }: Session,
  name: string | undefined,
  everybody = libraryPlayers(library),
): Player {
  const player = choosePlayer(everybody, name);
  // Without a menu in sight, a choice that was made in one would be a surprise.
  if (name === undefined && player !== likelyPlayer(everybody.players))
    tell({ code: 'rememberedPlayer', name: player.name });
  const others = namesakesAmong(library, everybody.players)(player).open;
  if (others.length > 0) tell({ code: 'mayAlsoBe', name: player.name, suggestions: suggest(others) });
  const account = doubtfulAccount(player);
  if (account) tell({ code: 'mayBeTwo', name: player.name, account });
  return player;
}

/** Games that were just handed over speak for themselves, whoever the library is usually about. */
export const resolvePlayerOf = ({ library }: Session, ids: readonly string[], name: string | undefined): Player =>
  choosePlayer({ players: playersIn(library, { player: null, filter: { ids } }), remembered: undefined }, name);

/** Everybody's games, unless a player is named or a filter needs one. */
export function resolveSelection(session: Session, name: string | undefined, filter: GameFilter): Selection {
  const needsPlayer =
    name !== undefined || FILTER_ENTRIES.some(([key, entry]) => entry.needsPlayer && filter[key] !== undefined);
  return { player: needsPlayer ? resolvePlayer(session, name) : null, filter };
}

/** Whose side a selection's games are told from. */
export const subjectIn = ({ library }: Session, { player }: Selection): Subject | undefined =>
  subjectOf(library, player, usualPlayer(libraryPlayers(library)));

/** Keeps the first clear choice, so that adding an opponent's games does not hand them the app. */
export async function rememberPlayer({ library }: Session, players = playersIn(library, EVERY_GAME)): Promise<void> {
  const remembered = rememberedIn(library);
  const likely = playerCalled(players, remembered) ? undefined : likelyPlayer(players);
  if (!likely || likely.wasRemoved) return;
  await library.write(() => {
    // The user may have chosen while this waited for the lock.
    if (rememberedIn(library) === remembered) saveSettings(library, { player: likely.name });
  });
}
