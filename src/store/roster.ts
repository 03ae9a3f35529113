import { at } from '../at.ts';
import { nameKey } from '../chess/game.ts';
import { type Account, loadAccounts } from './accounts.ts';
import { type Library, query } from './library.ts';
import { loadSettings, saveSettings } from './settings.ts';

/** A name, an account or a FIDE spelling whose games are a player's. */
interface ListedName {
  key: string;
  name: string;
  /** It is what the player, or one joined to them, is called. */
  isTitle: boolean;
}

export interface RosterEntry {
  id: number;
  name: string;
  /** False for one who is on it only to be joined. */
  wasListed: boolean;
  /** Their own, and those of the players joined to them. */
  claims: ListedName[];
  accounts: Account[];
  joined: { id: number; name: string }[];
}

/** With `isUnjoined`, as it would be if every join were undone. */
export function loadRoster(library: Library, { isUnjoined } = { isUnjoined: false }): RosterEntry[] {
  return library.snapshot(() => {
    const stored = library.all(query.selectFrom('players').selectAll().orderBy('id'));
    const players = isUnjoined ? stored.map((each) => ({ ...each, joined_to: null })) : stored;
    const names = library.all(query.selectFrom('player_names').selectAll().orderBy('key'));
    const accounts = loadAccounts(library);
    const withJoined = (player: (typeof players)[number]): typeof players => [
      player,
      ...players.filter(({ joined_to }) => joined_to === player.id).flatMap(withJoined),
    ];
    return players
      .filter(({ joined_to }) => joined_to === null)
      .map(withJoined)
      .map((family) => {
        const claims = names
          .filter(({ player }) => family.some(({ id }) => id === player))
          .map(({ key, name }) => ({ key, name, isTitle: family.some((each) => nameKey(each.name) === key) }));
        const { id, name, was_listed } = at(family, 0);
        return {
          id,
          name,
          wasListed: was_listed === 1,
          claims,
          accounts: accounts.filter((account) => claims.some(({ key }) => key === account.key)),
          joined: family.slice(1).map((each) => ({ id: each.id, name: each.name })),
        };
      });
  });
}

export function insertPlayer(library: Library, name: string, { wasListed } = { wasListed: true }): number {
  const row = query.insertInto('players').values({ name, was_listed: Number(wasListed) });
  const id = library.first(row.returning('id'))?.id ?? 0;
  saveName(library, id, nameKey(name), name);
  return id;
}

export function renamePlayer(library: Library, id: number, name: string): void {
  library.run(query.updateTable('players').set({ name }).where('id', '=', id));
  saveName(library, id, nameKey(name), name);
}

/** Takes the key, with its account, from whoever had it. */
export function saveName(library: Library, player: number, key: string, name: string): void {
  library.run(
    query
      .insertInto('player_names')
      .values({ key, name, player })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ player })),
  );
  library.markChanged();
}

export function deleteName(library: Library, key: string): void {
  library.run(query.deleteFrom('player_names').where('key', '=', key));
  library.markChanged();
}

/** Those joined to them go too. */
export function deletePlayer(library: Library, id: number): void {
  library.run(query.deleteFrom('players').where('id', '=', id));
  library.markChanged();
}

export function saveJoin(library: Library, id: number, to: number): void {
  library.run(query.updateTable('players').set({ joined_to: to }).where('id', '=', id));
  library.markChanged();
}

/** One who was put on the roster only to be joined leaves it again, unless they have got an account since. */
export function undoJoin(library: Library, id: number): void {
  const withAccounts = query.selectFrom('player_names').innerJoin('accounts', 'accounts.key', 'player_names.key');
  const unlisted = query.deleteFrom('players').where('id', '=', id).where('was_listed', '=', 0);
  library.run(unlisted.where('id', 'not in', withAccounts.select('player')));
  library.run(query.updateTable('players').set({ joined_to: null, was_listed: 1 }).where('id', '=', id));
  library.markChanged();
}

export const loadToldApart = (library: Library) => library.all(query.selectFrom('told_apart').selectAll());

export function saveToldApart(library: Library, first: string, second: string): void {
  library.run(query.insertInto('told_apart').orIgnore().values({ first, second }));
  library.markChanged();
}

/** The keys of the players who were taken off the roster. */
export function loadRemoved(library: Library): string[] {
  const { removedPlayers } = loadSettings(library);
  return Array.isArray(removedPlayers) ? removedPlayers : [];
}

export function saveRemoved(library: Library, keys: readonly string[]): void {
  saveSettings(library, { removedPlayers: [...new Set([...loadRemoved(library), ...keys])] });
  library.markChanged();
}
