import { nameKey } from '../chess/game.ts';
import type { Notice } from '../notices/notice.ts';
import type { Site } from '../sources/site.ts';
import { parseFailure } from './failures.ts';
import { type Library, query } from './library.ts';

export interface Account<Failure = Notice> {
  site: Site;
  user: string;
  syncedAt: string | null;
  /** Why the last sync failed, if it did. */
  failure: Failure | null;
}

export interface RosterEntry {
  id: number;
  name: string;
  /** Every name the player goes by, accounts and `name` included. */
  names: string[];
  accounts: Account[];
}

export function loadRoster(library: Library): RosterEntry[] {
  return library.snapshot(() => {
    const names = library.all(query.selectFrom('player_names').selectAll().orderBy('key'));
    const accounts = library.all(query.selectFrom('accounts').selectAll().orderBy('site').orderBy('key'));
    return library.all(query.selectFrom('players').selectAll().orderBy('id')).map(({ id, name }) => {
      const own = names.filter(({ player }) => player === id);
      return {
        id,
        name,
        names: own.map((row) => row.name),
        accounts: accounts
          .filter(({ key }) => own.some((row) => row.key === key))
          .map(({ site, user, synced_at, failure }) => ({
            site: site as Site,
            user,
            syncedAt: synced_at,
            failure: parseFailure(failure),
          })),
      };
    });
  });
}

export function insertPlayer(library: Library, name: string): number {
  const id = library.first(query.insertInto('players').values({ name }).returning('id'))?.id ?? 0;
  attachName(library, id, name);
  return id;
}

/** Takes the name, with its accounts, from whoever had it. */
export function attachName(library: Library, player: number, name: string): void {
  library.run(
    query
      .insertInto('player_names')
      .values({ key: nameKey(name), name, player })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ player })),
  );
  library.markChanged();
}

export function detachName(library: Library, name: string): void {
  library.run(query.deleteFrom('player_names').where('key', '=', nameKey(name)));
  library.markChanged();
}

export function deletePlayer(library: Library, id: number): void {
  library.run(query.deleteFrom('players').where('id', '=', id));
  library.markChanged();
}

/** The account's name must belong to a player already. */
export function insertAccount(library: Library, site: Site, user: string): void {
  library.run(
    query
      .insertInto('accounts')
      .orIgnore()
      .values({ site, key: nameKey(user), user }),
  );
}

export function loadCursor(library: Library, site: Site, user: string): unknown {
  const account = query.selectFrom('accounts').select('cursor').where('site', '=', site);
  return JSON.parse(library.first(account.where('key', '=', nameKey(user)))?.cursor ?? 'null');
}

const updateAccount = (site: Site, user: string) =>
  query.updateTable('accounts').where('site', '=', site).where('key', '=', nameKey(user));

/** A cursor moves with every game and shows nowhere, so this marks no change. */
export function saveCursor(library: Library, site: Site, user: string, cursor: unknown): void {
  library.run(updateAccount(site, user).set({ cursor: JSON.stringify(cursor) }));
}

export function saveSyncEnd(library: Library, site: Site, user: string, end: { at: Date } | { failure: Notice }): void {
  const changes =
    'at' in end ? { synced_at: end.at.toISOString(), failure: null } : { failure: JSON.stringify(end.failure) };
  library.run(updateAccount(site, user).set(changes));
  library.markChanged();
}
