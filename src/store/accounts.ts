import type { Site } from '../chess/site.ts';
import { keyOn } from '../chess/who.ts';
import type { Notice } from '../notices/notice.ts';
import { parseFailure } from './failures.ts';
import { type Library, query } from './library.ts';

export interface Handle {
  site: Site;
  user: string;
}

/** How far back an account is fetched. */
export interface Bounds {
  /** `YYYY-MM-DD`, or a shorter date. */
  since: string | null;
  /** Only so many of the games that there were. Once none is `left`, `oldest` is the time of the last one taken. */
  newest: { most: number; left: number; oldest: number | null } | null;
}

export const UNBOUNDED: Bounds = { since: null, newest: null };

export interface Account extends Handle {
  key: string;
  syncedAt: string | null;
  /** Why the last sync failed, if it did. */
  failure: Notice | null;
  bounds: Bounds;
  /** The user stopped its last sync, so none starts unasked. */
  isStopped: boolean;
}

export const accountKey = ({ site, user }: Handle): string => keyOn(user, site);

export const loadAccounts = (library: Library): Account[] =>
  library.all(query.selectFrom('accounts').selectAll().orderBy('site').orderBy('key')).map((row) => ({
    site: row.site as Site,
    user: row.user,
    key: row.key,
    syncedAt: row.synced_at,
    failure: parseFailure(row.failure),
    bounds: { ...UNBOUNDED, ...JSON.parse(row.bounds ?? '{}') },
    isStopped: row.is_stopped === 1,
  }));

export const findAccount = (library: Library, handle: Handle): Account | undefined =>
  loadAccounts(library).find(({ key }) => key === accountKey(handle));

/** A player must have claimed its key. */
export function insertAccount(library: Library, { site, user }: Handle): void {
  library.run(
    query
      .insertInto('accounts')
      .orIgnore()
      .values({ site, key: keyOn(user, site), user }),
  );
}

export function loadCursor(library: Library, handle: Handle): unknown {
  const account = query.selectFrom('accounts').select('cursor').where('key', '=', accountKey(handle));
  return JSON.parse(library.first(account)?.cursor ?? 'null');
}

const updateAccount = (handle: Handle) => query.updateTable('accounts').where('key', '=', accountKey(handle));

/** False if the account has been removed. This moves with every game, so it marks no change. */
export function savePlace(library: Library, handle: Handle, cursor: unknown, bounds: Bounds): boolean {
  const place = { cursor: JSON.stringify(cursor), bounds: JSON.stringify(bounds) };
  return library.run(updateAccount(handle).set(place)) > 0;
}

export type SyncEnd = { at: Date } | { failure: Notice } | 'stopped';

export function saveSyncEnd(library: Library, handle: Handle, end: SyncEnd): void {
  const outcome =
    end === 'stopped'
      ? {}
      : 'at' in end
        ? { synced_at: end.at.toISOString(), failure: null }
        : { failure: JSON.stringify(end.failure) };
  library.run(updateAccount(handle).set({ ...outcome, is_stopped: Number(end === 'stopped') }));
  library.markChanged();
}

export const loadPendingSyncs = <Target>(library: Library): Target[] =>
  library.all(query.selectFrom('pending_syncs').select('json')).map(({ json }) => JSON.parse(json));

export function savePendingSync<Target extends Handle>(library: Library, target: Target): void {
  library.run(query.replaceInto('pending_syncs').values({ key: accountKey(target), json: JSON.stringify(target) }));
}

export function saveSyncStart<Target extends Handle>(library: Library, target: Target): void {
  savePendingSync(library, target);
  if (library.run(updateAccount(target).where('is_stopped', '=', 1).set({ is_stopped: 0 })) > 0) library.markChanged();
}

export function deletePendingSync(library: Library, handle: Handle): void {
  library.run(query.deleteFrom('pending_syncs').where('key', '=', accountKey(handle)));
}
