// The deleted games that a sync must not bring back. Nothing here names an opponent or leads to a game.

import { hashOf } from '../hash.ts';
import { accountKey, type Handle } from './accounts.ts';
import { listed } from './filter.ts';
import { builtOnce, type Library, query } from './library.ts';

/** Before these games are deleted. Those of no account leave nothing behind. */
export function leaveOut(library: Library, ids: readonly string[]): void {
  const synced = query
    .selectFrom('games')
    .innerJoin('accounts', (join) => join.on((eb) => eb('key', 'in', [eb.ref('white_who'), eb.ref('black_who')])))
    .select(['url', 'key'])
    .where('id', 'in', listed(ids));
  for (const { url, key } of library.all(synced)) if (url) saveLeftOut(library, url, key);
}

function saveLeftOut(library: Library, url: string, account: string): void {
  library.run(query.replaceInto('left_out').values({ fingerprint: hashOf(url), account }));
}

const withFingerprint = builtOnce(query.selectFrom('left_out').select('account').where('fingerprint', '=', ''));

export const wasDeleted = (library: Library, url: string): boolean =>
  library.first(withFingerprint(hashOf(url))) !== undefined;

/** For a game that has been imported again. */
export function takeBack(library: Library, url: string): void {
  if (wasDeleted(library, url)) library.run(query.deleteFrom('left_out').where('fingerprint', '=', hashOf(url)));
}

const leftOutOf = (handle: Handle) => query.selectFrom('left_out').where('account', '=', accountKey(handle));

export const countDeleted = (library: Library, handle: Handle): number =>
  library.first(leftOutOf(handle).select(({ fn }) => fn.countAll<number>().as('games')))?.games ?? 0;

export function forgetDeleted(library: Library, handle: Handle): void {
  library.run(query.deleteFrom('left_out').where('fingerprint', 'in', leftOutOf(handle).select('fingerprint')));
}

/** Format 7 kept the addresses themselves. No hash sorts so late. */
export function hashAddresses(library: Library): void {
  const addresses = query.deleteFrom('left_out').where('fingerprint', '>', 'http').returningAll();
  for (const { fingerprint: url, account } of library.all(addresses)) saveLeftOut(library, url, account);
}
