// Goals, cards, answers and repertoires are each filed under the key of a name: their owner.

import { sql } from 'kysely';
import type { Whose } from '../choices/view.ts';
import { type Library, query } from './library.ts';
import { handOverRepertoire } from './repertoire.ts';

const OWNED = ['goals', 'cards', 'attempts', 'repertoire'] as const;

type Owned = readonly (typeof OWNED)[number][];

export const loadOwners = (library: Library, things: Owned = OWNED): string[] => [
  ...new Set(
    things
      .flatMap((table) => library.all(query.selectFrom(table).select('owner').distinct()))
      .map(({ owner }) => owner),
  ),
];

/** Those of the players who own any of these things. */
export function ownersAmong<Player extends Whose>(
  library: Library,
  players: readonly Player[],
  things?: Owned,
): Player[] {
  const owners = new Set(loadOwners(library, things));
  return players.filter(({ keys }) => keys.some((key) => owners.has(key)));
}

/** How many games have this key, or one that narrows it to a site or a FIDE id. It stops at two. */
export function gamesUnder(library: Library, key: string): number {
  const side = (column: 'white_who' | 'black_who') =>
    query.selectFrom('games').select('n').where(column, '>=', key).where(column, '<', `${key}\n`);
  return library.all(side('white_who').unionAll(side('black_who')).limit(2)).length;
}

/**
 * The goals, answers and repertoire of a name that has become another. A goal that both have keeps the day it was first
 * set, and a position that both have gets the moves and the notes of both.
 */
export function handOver(library: Library, old: string, owner: string): void {
  const later = sql<boolean>`rowid > (SELECT min(rowid) FROM goals AS copy WHERE id = goals.id AND owner IN (${old}, ${owner}))`;
  library.run(query.deleteFrom('goals').where('owner', 'in', [old, owner]).where(later));
  library.run(query.updateTable('goals').set({ owner }).where('owner', '=', old));
  library.run(query.updateTable('goals').set({ hidden_from: owner }).where('hidden_from', '=', old));
  library.run(query.updateTable('attempts').set({ owner }).where('owner', '=', old));
  handOverRepertoire(library, old, owner);
}

/** A search finds these again, so they are not kept for a name without games. */
export function dropUnusedClearings(library: Library): void {
  const names = query
    .selectFrom('games')
    .select('white_who')
    .union(query.selectFrom('games').select('black_who as white_who'));
  library.run(query.deleteFrom('cleared_moves').where('owner', 'not in', names));
}
