// SQLite checks how a file is laid out, and sees no changed byte in a value.

import { type Library, query } from './library.ts';
import { firstValue, quoted, type TableShapes, valuesIn } from './tables.ts';

const JSON_COLUMNS = ['json', 'puzzle', 'schedule', 'accuracy', 'clock', 'bounds'];
const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true });

const hasBrokenJson = ({ reader }: Library, shape: TableShapes): boolean =>
  shape.some(({ table, columns }) =>
    columns
      .filter((column) => JSON_COLUMNS.includes(column))
      .some((column) => firstValue(reader, `SELECT 1 FROM ${quoted(table)} WHERE NOT json_valid(${column}) LIMIT 1`)),
  );

/** Reading text hides a byte that is no UTF-8, so this reads the bytes. */
function hasBrokenText({ reader }: Library, shape: TableShapes): boolean {
  const asBytes = (column: string) => `iif(typeof(${column}) = 'text', CAST(${column} AS BLOB), NULL)`;
  for (const { table, columns } of shape)
    for (const values of valuesIn(reader, table, columns.map(quoted).map(asBytes))) {
      try {
        for (const bytes of values) if (bytes instanceof Uint8Array) STRICT_UTF8.decode(bytes);
      } catch {
        return true;
      }
    }
  return false;
}

/** What no foreign key asks for. */
const MISSING_ROWS = [
  'SELECT n FROM games EXCEPT SELECT game FROM paths',
  'SELECT game, evaluator FROM digests EXCEPT SELECT game, evaluator FROM analyses',
  'SELECT n, evaluator FROM games WHERE evaluator IS NOT NULL EXCEPT SELECT game, evaluator FROM digests',
];

export const hasBrokenRows = (library: Library, shape: TableShapes): boolean =>
  hasBrokenJson(library, shape) ||
  hasBrokenText(library, shape) ||
  MISSING_ROWS.some((sql) => firstValue(library.reader, sql) !== undefined);

/** The games that were stored before each had a checksum. */
export const idsWithoutChecksum = (library: Library): string[] =>
  library
    .all(query.selectFrom('games').innerJoin('bodies', 'game', 'n').select('id').where('checksum', 'is', null))
    .map(({ id }) => id);

/** Inside a write. Digests and paths are then made again, as after a change of rules. */
export function markDerivedStale(library: Library): void {
  library.run(query.updateTable('digests').set({ rules_version: 0 }));
  library.run(query.updateTable('paths').set({ steps: null }));
}
