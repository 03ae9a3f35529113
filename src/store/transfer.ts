// Moves all that one library holds into another of the same format. It goes row by row, so that it is one transaction
// like any other, which other programs see whole or not at all, and so that nothing of a foreign file but its rows comes in.

import { CompiledQuery } from 'kysely';
import type { Database } from './database.ts';
import type { Library } from './library.ts';

/** These are about the programs that have a file open, and stay with it. */
const OF_THE_FILE = ['claims', 'revision'];
const ROWS_A_READ = 500;

const raw = <Row>(sql: string, parameters: unknown[] = []) => ({
  compile: () => CompiledQuery.raw(sql, parameters) as CompiledQuery<Row>,
});

const tablesOf = (library: Library): string[] =>
  library
    .all(raw<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"))
    .flatMap(({ name }) => (OF_THE_FILE.includes(name) ? [] : name));

const columnsOf = (library: Library, table: string): string[] =>
  library.all(raw<{ name: string }>('SELECT name FROM pragma_table_info(?)', [table])).map(({ name }) => name);

const shapeOf = (library: Library): string[] =>
  tablesOf(library).flatMap((table) => columnsOf(library, table).map((column) => `${table}.${column}`));

/** Whether `from` has every column of `to`. A file may claim to be a library and lack some. */
export function fits(from: Library, to: Library): boolean {
  const present = new Set(shapeOf(from));
  return shapeOf(to).every((column) => present.has(column));
}

export const holdsAnything = (library: Library): boolean =>
  tablesOf(library).some((table) => library.first(raw(`SELECT 1 FROM "${table}" LIMIT 1`)) !== undefined);

/** In the order in which they were written, since goals and answers have no other. */
function copyRows(from: Library, to: Library, table: string): void {
  const columns = columnsOf(to, table);
  const names = columns.map((name) => `"${name}"`).join(', ');
  const select = `SELECT rowid AS "#", ${names} FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_A_READ}`;
  const insert = `INSERT INTO "${table}" (${names}) VALUES (${columns.map(() => '?').join(', ')})`;
  for (let last: unknown = -1; last !== undefined; ) {
    const rows = from.all(raw<Record<string, unknown>>(select, [last]));
    const values = rows.map((row) => columns.map((name) => row[name]));
    for (const each of values) to.run(raw(insert, each));
    last = rows.at(-1)?.['#'];
  }
}

/** Inside a write of `to`. */
export function replaceContent(from: Library, to: Library): void {
  to.run(raw('PRAGMA defer_foreign_keys = ON'));
  const tables = tablesOf(to);
  for (const table of tables.toReversed()) to.run(raw(`DELETE FROM "${table}"`));
  for (const table of tables) copyRows(from, to, table);
  // The numbers of deleted lessons and stars stay used.
  to.run(raw('DELETE FROM sqlite_sequence'));
  copyRows(from, to, 'sqlite_sequence');
  to.markChanged();
}

/** Of a file that `replaceContent` was to fill. It is read as it is, since opening it as a library would upgrade it. */
export function gamesInCopy(database: Database): number | 'unfinished' {
  const value = (sql: string) => Object.values(database.all(sql, [])[0] ?? {})[0];
  if (!value('PRAGMA user_version') || !value('SELECT value FROM revision')) return 'unfinished';
  return Number(value('SELECT count(*) FROM games'));
}
