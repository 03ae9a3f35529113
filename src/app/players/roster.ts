import { nameKey } from '../../chess/game.ts';
import { accountName, SITES, type Site } from '../../chess/site.ts';
import { labelOf, partsOfKey } from '../../chess/who.ts';
import { Problem } from '../../problem.ts';
import { accountKey, deletePendingSync, type Handle, insertAccount } from '../../store/accounts.ts';
import type { Library } from '../../store/library.ts';
import { ownersAmong } from '../../store/owners.ts';
import {
  deleteName,
  deletePlayer,
  insertPlayer,
  loadRoster,
  type RosterEntry,
  saveJoin,
  saveName,
  saveRemoved,
} from '../../store/roster.ts';
import { saveSettings } from '../../store/settings.ts';
import { withoutControls } from '../../wording.ts';
import type { Session } from '../session.ts';
import { putOnRoster, undoJoinOf } from './joining.ts';
import { libraryPlayers } from './players.ts';
import { type Player, playerCalled } from './whose-games.ts';

export type Names = { aliases?: readonly string[] } & Partial<Record<Site, readonly string[]>>;

const claimingIn = (roster: readonly RosterEntry[], key: string): RosterEntry | undefined =>
  roster.find(({ claims }) => claims.some((claim) => claim.key === key));

const claiming = (library: Library, key: string): RosterEntry | undefined => claimingIn(loadRoster(library), key);

/** An account answers to its bare name, and to that with its site. */
const answersTo = (text: string) => (claim: { key: string; name: string }) =>
  [partsOfKey(claim.key).plain, nameKey(labelOf(claim.name, claim.key))].includes(nameKey(text));

const entryIn = (roster: readonly RosterEntry[], name: string): RosterEntry | undefined =>
  claimingIn(roster, nameKey(name)) ?? roster.find(({ claims }) => claims.some(answersTo(name)));

export const entryFor = (library: Library, name: string): RosterEntry | undefined => entryIn(loadRoster(library), name);

/** As it would be read from a game's tag. */
function checked(text: string): string {
  const name = withoutControls(text).trim();
  if (nameKey(name) !== '' && name !== '?') return name;
  throw new Problem({ code: 'emptyName' });
}

/** Whoever has an account: by that very account, or by being called what it is called on any site. */
function holderOf(library: Library, handle: Handle): RosterEntry | undefined {
  const namesake = claiming(library, nameKey(handle.user));
  const hasOwnSite = namesake?.claims.some(
    ({ key }) => partsOfKey(key).site && partsOfKey(key).plain === nameKey(handle.user),
  );
  return claiming(library, accountKey(handle)) ?? (hasOwnSite ? undefined : namesake);
}

/** The names and accounts that are being given to a player, and who has each now. */
function gifts(library: Library, more: Names) {
  const aliases = (more.aliases ?? [])
    .map(checked)
    .map((name) => ({ name, key: nameKey(name), handle: undefined, holder: entryFor(library, name) }));
  const accounts = SITES.flatMap((site) =>
    (more[site] ?? []).map((typed) => {
      const handle = { site, user: accountName(site, typed) };
      return { name: handle.user, key: accountKey(handle), handle, holder: holderOf(library, handle) };
    }),
  );
  return [...aliases, ...accounts];
}

/** A name that is another player's own brings that whole player along: they were one person. Throws for any other name of theirs. */
function playersJoinedBy(library: Library, name: string, more: Names): RosterEntry[] {
  const own = entryFor(library, name);
  return gifts(library, more).flatMap((gift) => {
    const { holder } = gift;
    if (!holder || holder.id === own?.id) return [];
    if (answersTo(holder.name)(gift)) return [holder];
    throw new Problem({ code: 'nameTaken', name: gift.name, owner: holder.name });
  });
}

/** Somebody with goals or practice is a player even off the roster, so to give their name to another is to join the two. */
function unlistedJoinedBy(library: Library, name: string, more: Names): Player[] {
  const unclaimed = gifts(library, more).filter(({ holder }) => !holder);
  if (unclaimed.length === 0) return [];
  const { players } = libraryPlayers(library);
  const own = playerCalled(players, name);
  const isGiven = (player: Player) =>
    unclaimed.some((gift) => player.keys.includes(gift.key) && answersTo(player.name)(gift));
  return own ? ownersAmong(library, players).filter((player) => player !== own && isGiven(player)) : [];
}

/** Refuses what would make two players one, so that a page can ask first. */
export function requireNoJoin(library: Library, name: string, more: Names): void {
  const [other] = [...playersJoinedBy(library, checked(name), more), ...unlistedJoinedBy(library, name, more)];
  if (other) throw new Problem({ code: 'wouldJoin', name: entryFor(library, name)?.name ?? name, other: other.name });
}

/** Inside a write. Returns the names of the players that it joined to this one. */
function enrol(library: Library, text: string, more: Names): string[] {
  const name = checked(text);
  for (const other of unlistedJoinedBy(library, name, more)) putOnRoster(library, other, true);
  const joined = playersJoinedBy(library, name, more);
  // What is given to one of two joined players stays theirs after a split.
  const player = entryIn(loadRoster(library, { isUnjoined: true }), name)?.id ?? insertPlayer(library, name);
  for (const { id } of joined) saveJoin(library, id, player);
  for (const { name, key, handle } of gifts(library, more)) {
    if (!claiming(library, key)) saveName(library, player, key, name);
    if (handle) insertAccount(library, handle);
  }
  return [...new Set(joined.map((entry) => entry.name))];
}

/** Whose an account is when nobody says: its holder's, that of a player of its name, or a new player's. */
export function usualOwnerOf(library: Library, handle: Handle): RosterEntry | undefined {
  return claiming(library, accountKey(handle)) ?? claiming(library, nameKey(handle.user));
}

/** Inside a write. */
export function enrolAccount(library: Library, handle: Handle, player: string | undefined): string[] {
  const owner = player ?? usualOwnerOf(library, handle)?.name;
  if (owner === undefined) insertPlayer(library, handle.user);
  return enrol(library, owner ?? handle.user, { [handle.site]: [handle.user] });
}

/** Adds a player, or more names and accounts to one. With `askFirst`, nothing that joins two players. */
export async function addPlayer(
  { library, tell }: Session,
  name: string,
  more: Names,
  askFirst = false,
): Promise<void> {
  const joined = await library.write(() => {
    if (askFirst) requireNoJoin(library, name, more);
    return enrol(library, name, more);
  });
  for (const other of joined) tell({ code: 'playersJoined', name, other });
}

/** Whoever is removed is no longer the one whose games are meant, however many they have. */
function removePlayer(library: Library, { id, name, accounts }: RosterEntry): void {
  const { players, remembered } = libraryPlayers(library);
  const player = playerCalled(players, name);
  if (player && playerCalled(players, remembered) === player) saveSettings(library, { player: '' });
  // A name that was only lent to them goes back to being a player like any other.
  const own = [name, ...accounts.map(({ user }) => user)].map(nameKey);
  saveRemoved(library, player?.keys.filter((key) => own.includes(partsOfKey(key).plain)) ?? []);
  deletePlayer(library, id);
}

/** Takes a player off the roster, or one of their other names off them, with the joined player who has it. Games and cards stay. */
export const removeName = ({ library }: Session, name: string): Promise<void> =>
  library.write(() => {
    const entry = entryFor(library, name);
    if (!entry) throw new Problem({ code: 'notOnRoster', name });
    if (nameKey(entry.name) === nameKey(name)) removePlayer(library, entry);
    else if (!undoJoinOf(library, name))
      for (const { key } of entry.claims.filter(answersTo(name))) deleteName(library, key);
    const kept = loadRoster(library).flatMap(({ accounts }) => accounts.map(({ key }) => key));
    for (const account of entry.accounts) if (!kept.includes(account.key)) deletePendingSync(library, account);
  });
