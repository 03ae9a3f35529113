import type { PreparedStatement, Sqlite3Static } from '@sqlite.org/sqlite-wasm';

type OfColumn = (statement: number, column: number) => number;

/** SQLite's own functions. The driver's checks around each take most of a large read's time. */
type ColumnFunctions = Record<`sqlite3_column_${'type' | 'double' | 'blob' | 'bytes'}`, OfColumn>;

const UTF8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Steps through a statement that has its values. */
export function rowsOf({ capi, wasm }: Sqlite3Static, statement: PreparedStatement): unknown[] {
  const raw: ColumnFunctions = wasm.exports;
  const pointer = Number(statement.pointer);
  function valueIn(column: number): unknown {
    const type = raw.sqlite3_column_type(pointer, column);
    if (type === capi.SQLITE_NULL) return null;
    if (type === capi.SQLITE_INTEGER || type === capi.SQLITE_FLOAT) return raw.sqlite3_column_double(pointer, column);
    const start = raw.sqlite3_column_blob(pointer, column) >>> 0;
    const end = start + raw.sqlite3_column_bytes(pointer, column);
    return type === capi.SQLITE_TEXT
      ? UTF8.decode(wasm.heap8u().subarray(start, end))
      : wasm.heap8u().slice(start, end);
  }

  const rows: unknown[] = [];
  let names: string[] | undefined;
  while (statement.step()) {
    names ??= statement.getColumnNames();
    const row: Record<string, unknown> = {};
    for (const [column, name] of names.entries()) row[name] = valueIn(column);
    rows.push(row);
  }
  return rows;
}
