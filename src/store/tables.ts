// Reads a library's tables without knowing them, so that a new one needs no change here.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Database } from './database.ts';

export type Reader = Pick<Database, 'all'>;

/** Each table with its columns. */
export type TableShapes = readonly { table: string; columns: readonly string[] }[];

/** These are about the file and the programs that have it open, and stay with it. */
const OF_THE_FILE = ['claims', 'revision'];
/** SQLite's own table of the numbers that deleted games, lessons and stars have used. */
const USED_NUMBERS = 'sqlite_sequence';
const ROWS_A_READ = 500;

export const firstValue = (reader: Reader, sql: string): unknown => Object.values(reader.all(sql, [])[0] ?? {})[0];

const namesFrom = (reader: Reader, sql: string, ...parameters: string[]): string[] =>
  (reader.all(sql, parameters) as { name: string }[]).map(({ name }) => name);

/** By name, since a copy may list them in another order. `USED_NUMBERS` is last, since writing the others changes it. */
export function shapeOf(reader: Reader): TableShapes {
  const tables = `SELECT name FROM sqlite_master WHERE type = 'table' AND (name NOT LIKE 'sqlite%' OR name = ?1)
    ORDER BY name = ?1, name`;
  return namesFrom(reader, tables, USED_NUMBERS)
    .filter((table) => !OF_THE_FILE.includes(table))
    .map((table) => ({ table, columns: namesFrom(reader, 'SELECT name FROM pragma_table_info(?)', table) }));
}

/** A file may claim to be a library and lack some columns. */
export function hasShape(reader: Reader, wanted: TableShapes): boolean {
  const present = new Map(shapeOf(reader).map(({ table, columns }) => [table, columns]));
  return wanted.every(({ table, columns }) => columns.every((column) => present.get(table)?.includes(column)));
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** The values of SQL expressions for each row. In the order of writing, since goals and answers have no other. */
export function* valuesIn(reader: Reader, table: string, expressions: readonly string[]): Generator<unknown[]> {
  const named = expressions.map((expression, place) => `${expression} AS c${place}`);
  const select = `SELECT rowid AS n, ${named} FROM ${quoted(table)} WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_A_READ}`;
  for (let last: unknown = Number.MIN_SAFE_INTEGER; last !== undefined; ) {
    const rows = reader.all(select, [last]) as Record<string, unknown>[];
    for (const row of rows) yield Object.values(row).slice(1);
    last = rows.at(-1)?.n;
  }
}

/**
 * Stands for every row, wherever it lies in the file, and is the same on every host. Backups hold it, so it never
 * changes. `onRow` is given each row that it is made of.
 */
export function checksumOf(
  reader: Reader,
  shape = shapeOf(reader),
  onRow?: (of: TableShapes[number], values: unknown[]) => void,
): string {
  const hash = sha256.create();
  const add = (value: unknown) => hash.update(utf8ToBytes(JSON.stringify(value)));
  add(firstValue(reader, 'PRAGMA user_version'));
  for (const each of shape) {
    add([each.table, each.columns]);
    for (const values of valuesIn(reader, each.table, each.columns.map(quoted))) {
      add(values.map((value) => (value instanceof Uint8Array ? [value.length] : value)));
      for (const value of values) if (value instanceof Uint8Array) hash.update(value);
      onRow?.(each, values);
    }
  }
  return bytesToHex(hash.digest());
}

/** The checksum that a backup was given when it was made. Formats before 8 have no such column. */
export function sealOf(reader: Reader): string | undefined {
  const [row] = reader.all('SELECT * FROM revision', []) as { checksum?: string | null }[];
  return row?.checksum ?? undefined;
}
