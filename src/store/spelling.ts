import { nameKey } from '../chess/game.ts';
import { labelOf } from '../chess/who.ts';
import { findAccount, type Handle } from './accounts.ts';
import { type Library, query } from './library.ts';

/** Gives an account the capitals of its newest game, and so too a player who is named after it. No key changes. */
export function respellAccount(library: Library, handle: Handle): void {
  const account = findAccount(library, handle);
  if (!account) return;
  const { key, user } = account;
  const newest = library.first(
    query
      .selectFrom('games')
      .select(['white', 'black', 'white_who'])
      .where((eb) => eb('white_who', '=', key).or('black_who', '=', key))
      .orderBy('played_at', 'desc')
      .limit(1),
  );
  const spelt = newest?.white_who === key ? newest.white : newest?.black;
  if (!spelt || spelt === user || spelt.toLowerCase() !== user.toLowerCase()) return;
  library.run(query.updateTable('accounts').set({ user: spelt }).where('key', '=', key));
  library.run(query.updateTable('player_names').set({ name: spelt }).where('key', '=', key));
  const owner = query.selectFrom('player_names').select('player').where('key', '=', key);
  const titles: [string, string][] = [
    [user, spelt],
    [labelOf(user, key), labelOf(spelt, key)],
  ];
  for (const [typed, name] of titles) {
    if (library.run(query.updateTable('players').set({ name }).where('id', 'in', owner).where('name', '=', typed)) > 0)
      library.run(query.updateTable('player_names').set({ name }).where('key', '=', nameKey(name)));
  }
  library.markChanged();
}
