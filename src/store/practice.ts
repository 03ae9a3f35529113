import { sql } from 'kysely';
import type { KeptAttempt } from '../training/attempt.ts';
import type { Sitting } from '../training/sitting.ts';
import { type Library, query } from './library.ts';

const attempts = query.selectFrom('attempts').select('json').orderBy(sql`rowid`);

/** Oldest first. */
export const loadAttempts = (library: Library, keys: readonly string[]): KeptAttempt[] =>
  library.all(attempts.where('owner', 'in', keys)).map(({ json }) => JSON.parse(json));

export const attemptsOfSitting = (library: Library, id: string): KeptAttempt[] =>
  library.all(attempts.where('sitting', '=', id)).map(({ json }) => JSON.parse(json));

/** False if it is there already: an answer may be sent twice, and the first counts. */
export function saveAttempt(
  library: Library,
  row: { id: string; owner: string; sitting: string | null },
  attempt: KeptAttempt,
): boolean {
  const values = { ...row, json: JSON.stringify(attempt) };
  return library.run(query.insertInto('attempts').orIgnore().values(values)) > 0;
}

const sittings = query.selectFrom('sittings').select('json');
const parsed = (row: { json: string } | undefined): Sitting | undefined => row && JSON.parse(row.json);

export const findSitting = (library: Library, id: string) => parsed(library.first(sittings.where('id', '=', id)));

/** The newest of that day. */
export const sittingOn = (library: Library, scope: string, day: string) =>
  parsed(library.first(sittings.where('scope', '=', scope).where('day', '=', day).orderBy(sql`rowid`, 'desc')));

/** Sessions are kept only to be taken up again, or to receive an answer that was sent late. Attempts stay. */
const SITTINGS_KEPT = 200;

export function insertSitting(library: Library, scope: string, day: string, sitting: Sitting): void {
  library.run(query.insertInto('sittings').values({ id: sitting.id, scope, day, json: JSON.stringify(sitting) }));
  library.run(query.deleteFrom('sittings').where(sql`rowid`, '<=', sql`last_insert_rowid() - ${SITTINGS_KEPT}`));
}

export function updateSitting(library: Library, sitting: Sitting): void {
  const json = JSON.stringify(sitting);
  library.run(query.updateTable('sittings').set({ json }).where('id', '=', sitting.id));
}

/** The ids of the sessions that may name a game. Without one, of all. */
export function sittingsNaming(library: Library, gameId?: string): string[] {
  const all = query.selectFrom('sittings').select('id');
  return library.all(gameId ? all.where(sql`instr(json, ${gameId})`, '>', 0) : all).map(({ id }) => id);
}

/** Those that practised a game which is gone, and may be called after its players. */
export function deleteSittingsOfGoneGames(library: Library): void {
  const known = query.selectFrom('games').select('id').union(query.selectFrom('former_ids').select('id'));
  const game = sql`scope ->> '$[2].game'`;
  library.run(query.deleteFrom('sittings').where(game, 'is not', null).where(game, 'not in', known));
}
