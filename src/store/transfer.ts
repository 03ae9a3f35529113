// Moves all that one library holds into another of the same format. It goes row by row, so that it is one transaction
// like any other, which other programs see whole or not at all, and so that nothing of a foreign file but its rows comes in.

import { CompiledQuery } from 'kysely';
import { Problem } from '../problem.ts';
import { copyDiffers } from './database.ts';
import { type Library, query } from './library.ts';
import { checksumOf, firstValue, quoted, type Reader, type TableShapes } from './tables.ts';
import { isUpgrading } from './upgrade.ts';

const raw = (sql: string, parameters: unknown[] = []) => ({ compile: () => CompiledQuery.raw(sql, parameters) });

export const holdsAnything = ({ reader }: Library, shape: TableShapes): boolean =>
  shape.some(
    ({ table }) => table !== 'sqlite_sequence' && firstValue(reader, `SELECT 1 FROM ${quoted(table)} LIMIT 1`),
  );

/** A zeroed page leaves such text, and Node's driver would cut it short. */
const hasNul = (value: unknown): value is string => typeof value === 'string' && value.includes('\0');

/** Inside a write of `to`. Returns the checksum of what was copied. */
function copyContent(from: Library, to: Library, shape: TableShapes): string {
  to.run(raw('PRAGMA defer_foreign_keys = ON'));
  for (const { table } of shape) to.run(raw(`DELETE FROM ${quoted(table)}`));
  to.markChanged();
  // Rows whose upgrade is not finished take that with them.
  to.run(query.updateTable('revision').set({ is_upgrading: Number(isUpgrading(from)) }));
  return checksumOf(from.reader, shape, ({ table, columns }, values) => {
    // Writing the other tables has given it rows of their own.
    if (table === 'sqlite_sequence') to.run(raw('DELETE FROM sqlite_sequence WHERE name = ?', values.slice(0, 1)));
    const places = values.map((value) => (hasNul(value) ? 'CAST(? AS TEXT)' : '?'));
    const bound = values.map((value) => (hasNul(value) ? new TextEncoder().encode(value) : value));
    to.run(raw(`INSERT INTO ${quoted(table)} (${columns.map(quoted)}) VALUES (${places})`, bound));
  });
}

function readBack(library: Library, shape: TableShapes, checksum: string): void {
  if (checksumOf(library.reader, shape) !== checksum) throw copyDiffers(library.path);
}

/** Inside a write of `to`, which is undone unless it then reads as `from` does. */
export function replaceContent(from: Library, to: Library, shape: TableShapes): void {
  readBack(to, shape, copyContent(from, to, shape));
  to.run(query.updateTable('revision').set((eb) => ({ restores: eb('restores', '+', 1) })));
}

const saveSeal = (copy: Library, checksum: string) => copy.run(query.updateTable('revision').set({ checksum }));

/** Makes a backup of a private copy, by giving it the checksum that a restore will hold it to. */
export function seal(copy: Library): void {
  copy.writeAlone(() => saveSeal(copy, checksumOf(copy.reader)));
}

/** Makes a new file a backup of `from`. */
export function fillCopy(from: Library, copy: Library, shape: TableShapes): void {
  const checksum = copy.writeAlone(() => {
    const copied = copyContent(from, copy, shape);
    saveSeal(copy, copied);
    return copied;
  });
  readBack(copy, shape, checksum);
}

/** Of a file that `fillCopy` was to fill. It is read as it is, since opening it as a library would upgrade it. */
export function gamesInCopy(reader: Reader): number | 'unfinished' {
  const value = (sql: string) => firstValue(reader, sql);
  if (!value('PRAGMA user_version') || !value('SELECT value FROM revision')) return 'unfinished';
  return Number(value('SELECT count(*) FROM games'));
}

/** For work that saves games bit by bit and counts them. What it returns throws once a restore has taken those away. */
export function watchForRestore(library: Library): () => void {
  const restores = () => library.first(query.selectFrom('revision').select('restores'))?.restores;
  const before = restores();
  return () => {
    if (restores() !== before) throw new Problem({ code: 'restoredMeanwhile' });
  };
}
