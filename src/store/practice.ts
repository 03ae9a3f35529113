import { sql } from 'kysely';
import type { Attempt } from '../practice/attempt.ts';
import type { PracticeSession } from '../practice/session.ts';
import { type Library, query } from './library.ts';

const attempts = query.selectFrom('attempts').select('json').orderBy(sql`rowid`);

/** Oldest first. */
export const loadAttempts = (library: Library, keys: readonly string[]): Attempt[] =>
  library.all(attempts.where('owner', 'in', keys)).map(({ json }) => JSON.parse(json));

export const attemptsOfSession = (library: Library, id: string): Attempt[] =>
  library.all(attempts.where('sitting', '=', id)).map(({ json }) => JSON.parse(json));

/** False if it is there already: an answer may be sent twice, and the first counts. */
export function saveAttempt(
  library: Library,
  row: { id: string; owner: string; sitting: string | null },
  attempt: Attempt,
): boolean {
  const values = { ...row, json: JSON.stringify(attempt) };
  return library.run(query.insertInto('attempts').orIgnore().values(values)) > 0;
}

const sessions = query.selectFrom('sittings').select('json');
const parsed = (row: { json: string } | undefined): PracticeSession | undefined => row && JSON.parse(row.json);

export const findSession = (library: Library, id: string) => parsed(library.first(sessions.where('id', '=', id)));

/** The newest of that day. */
export const sessionOn = (library: Library, scope: string, day: string) =>
  parsed(library.first(sessions.where('scope', '=', scope).where('day', '=', day).orderBy(sql`rowid`, 'desc')));

/** The first of that day that has any cards. */
export const firstSessionOn = (library: Library, scope: string, day: string) =>
  parsed(
    library.first(
      sessions
        .where('scope', '=', scope)
        .where('day', '=', day)
        .where(sql`json ->> 'length'`, '>', 0)
        .orderBy(sql`rowid`),
    ),
  );

/** Sessions are kept only to be taken up again, or to receive an answer that was sent late. Attempts stay. */
const SESSIONS_KEPT = 200;

export function insertSession(library: Library, scope: string, day: string, session: PracticeSession): void {
  library.run(query.insertInto('sittings').values({ id: session.id, scope, day, json: JSON.stringify(session) }));
  library.run(query.deleteFrom('sittings').where(sql`rowid`, '<=', sql`last_insert_rowid() - ${SESSIONS_KEPT}`));
}

export function updateSession(library: Library, session: PracticeSession): void {
  const json = JSON.stringify(session);
  library.run(query.updateTable('sittings').set({ json }).where('id', '=', session.id));
}

/** The ids of the sessions that may name a game. Without one, of all. */
export function sessionsNaming(library: Library, gameId?: string): string[] {
  const all = query.selectFrom('sittings').select('id');
  return library.all(gameId ? all.where(sql`instr(json, ${gameId})`, '>', 0) : all).map(({ id }) => id);
}

/** Those that practised a game which is gone, and may be called after its players. */
export function deleteSessionsOfGoneGames(library: Library): void {
  const known = query.selectFrom('games').select('id').union(query.selectFrom('former_ids').select('id'));
  const game = sql`scope ->> '$[2].game'`;
  library.run(query.deleteFrom('sittings').where(game, 'is not', null).where(game, 'not in', known));
}
