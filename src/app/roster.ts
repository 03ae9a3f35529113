import { nameKey } from '../chess/game.ts';
import type { Whose } from '../choices/view.ts';
import { Problem } from '../problem.ts';
import { accountName, SITES, type Site } from '../sources/site.ts';
import type { Library } from '../store/library.ts';
import {
  type Account,
  attachName,
  deletePlayer,
  detachName,
  insertAccount,
  insertPlayer,
  loadRoster,
  type RosterEntry,
} from '../store/roster.ts';
import { withoutControls } from '../wording.ts';
import type { Session } from './session.ts';

export type Names = { aliases?: readonly string[] } & Partial<Record<Site, readonly string[]>>;

const entryFor = (library: Library, name: string): RosterEntry | undefined =>
  loadRoster(library).find(({ names }) => names.some((known) => nameKey(known) === nameKey(name)));

export const accountsOf = ({ library, say }: Session, { name }: Whose): Account<string>[] =>
  entryFor(library, name)?.accounts.map((account) => ({
    ...account,
    failure: account.failure && say(account.failure),
  })) ?? [];

function listedEntry(library: Library, name: string): RosterEntry {
  const entry = entryFor(library, name);
  if (entry) return entry;
  throw new Problem({ code: 'notOnRoster', name });
}

/** As it would be read from a game's tag. */
function checked(text: string): string {
  const name = withoutControls(text).trim();
  if (nameKey(name) !== '' && name !== '?') return name;
  throw new Problem({ code: 'emptyName' });
}

/** A name that is another player's own brings all of that player's names along: they were one person. */
function giveName(library: Library, player: number, name: string): void {
  const owner = entryFor(library, name);
  if (owner?.id === player) return;
  if (owner && nameKey(owner.name) !== nameKey(name)) throw new Problem({ code: 'nameTaken', name, owner: owner.name });
  for (const each of owner?.names ?? [name]) attachName(library, player, each);
  if (owner) deletePlayer(library, owner.id);
}

/** Inside a write. */
export function enrol(library: Library, text: string, more: Names): void {
  const name = checked(text);
  const player = entryFor(library, name)?.id ?? insertPlayer(library, name);
  for (const alias of more.aliases ?? []) giveName(library, player, checked(alias));
  for (const site of SITES) {
    for (const user of (more[site] ?? []).map((typed) => accountName(site, typed))) {
      giveName(library, player, user);
      insertAccount(library, site, user);
    }
  }
}

/** Adds a player, or more names and accounts to one. */
export const addPlayer = ({ library }: Session, name: string, more: Names): Promise<void> =>
  library.write(() => enrol(library, name, more));

/** Takes a player off the roster, or one of their other names off them. Games and cards stay. */
export const removeName = ({ library }: Session, name: string): Promise<void> =>
  library.write(() => {
    const entry = listedEntry(library, name);
    if (nameKey(entry.name) === nameKey(name)) deletePlayer(library, entry.id);
    else detachName(library, name);
  });
