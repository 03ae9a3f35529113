import { nameKey } from '../chess/game.ts';
import { Problem } from '../problem.ts';
import { accountName, SITES, type Site } from '../sources/site.ts';
import type { Library } from '../store/library.ts';
import {
  attachName,
  deletePlayer,
  detachName,
  insertAccount,
  insertPlayer,
  loadRoster,
  type RosterEntry,
} from '../store/roster.ts';

export type Names = { aliases?: readonly string[] } & Partial<Record<Site, readonly string[]>>;

const entryFor = (library: Library, name: string): RosterEntry | undefined =>
  loadRoster(library).find(({ names }) => names.some((known) => nameKey(known) === nameKey(name)));

function listedEntry(library: Library, name: string): RosterEntry {
  const entry = entryFor(library, name);
  if (entry) return entry;
  throw new Problem('notFound', `"${name}" is not on the roster.`, 'See who is with `pawnprint players`.');
}

function checked(name: string): string {
  if (nameKey(name) !== '' && name.trim() !== '?') return name.trim();
  throw new Problem('input', 'A name cannot be empty.', 'Give the name as it stands in the games.');
}

/** A name that is another player's own brings all of that player's names along: they were one person. */
function giveName(library: Library, player: number, name: string): void {
  const owner = entryFor(library, name);
  if (owner?.id === player) return;
  if (owner && nameKey(owner.name) !== nameKey(name)) {
    throw new Problem('input', `The name "${name}" belongs to ${owner.name}.`, 'Remove it from that player first.');
  }
  for (const each of owner?.names ?? [name]) attachName(library, player, each);
  if (owner) deletePlayer(library, owner.id);
}

/** Adds a player, or more names and accounts to one. */
export function addPlayer(library: Library, name: string, more: Names = {}): void {
  library.transaction(() => {
    const player = entryFor(library, name)?.id ?? insertPlayer(library, checked(name));
    for (const alias of more.aliases ?? []) giveName(library, player, checked(alias));
    for (const site of SITES) {
      for (const user of (more[site] ?? []).map((text) => accountName(site, text))) {
        giveName(library, player, user);
        insertAccount(library, site, user);
      }
    }
  });
}

/** Takes a player off the roster, or one of their other names off them. Games and cards stay. */
export function removeName(library: Library, name: string): void {
  library.transaction(() => {
    const entry = listedEntry(library, name);
    if (nameKey(entry.name) === nameKey(name)) deletePlayer(library, entry.id);
    else detachName(library, name);
  });
}
