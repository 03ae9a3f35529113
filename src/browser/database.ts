import type { BindingSpec, Database as Connection, PreparedStatement, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { LRUCache } from 'lru-cache';
import { messageOf, Problem } from '../problem.ts';
import type { Database } from '../store/database.ts';
import { diskInMemory } from './disk.ts';

type OfColumn = (statement: number, column: number) => number;

/** SQLite's own functions. The driver's checks around each take most of a large read's time. */
type ColumnFunctions = Record<`sqlite3_column_${'type' | 'double' | 'blob' | 'bytes'}`, OfColumn>;

const UTF8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Steps through a statement that has its values. */
function rowsOf({ capi, wasm }: Sqlite3Static, statement: PreparedStatement): unknown[] {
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

const MOST_CACHED_STATEMENTS = 300;
const LOG_BYTES_KEPT = 1_000_000;
/** Follows "the library" in messages. */
export const PLACE = 'in this browser';

/** The storage layer gives one error for every failed write, and a want of room is by far its likeliest cause. */
function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw /SQLITE_(?:IOERR|FULL|CANTOPEN)/.test(messageOf(error)) ? new Problem({ code: 'storageFull' }) : error;
  }
}

/** Without `saveCopy`, no copy is kept before an upgrade. */
export function databaseOver(sqlite: Sqlite3Static, open: () => Connection, saveCopy?: SaveCopy): Database {
  const connection = guarded(open);
  const statements = new LRUCache<string, PreparedStatement>({
    max: MOST_CACHED_STATEMENTS,
    memoMethod: (sql) => connection.prepare(sql),
    dispose: (statement) => statement.finalize(),
  });
  const all = (sql: string, parameters: readonly unknown[]) =>
    guarded(() => {
      const statement = statements.memo(sql);
      try {
        if (parameters.length > 0) statement.bind(parameters as BindingSpec);
        return rowsOf(sqlite, statement);
      } finally {
        sqlite.capi.sqlite3_reset(statement);
      }
    });
  const copyTo = (uri: string) => void all('VACUUM INTO ?', [uri]);
  // There is no shared memory here, and only so does a write-ahead log work without it.
  connection.exec('PRAGMA locking_mode = EXCLUSIVE');
  // A tab never closes its library, so after a restore the log would stay as large as that.
  connection.exec(`PRAGMA journal_size_limit = ${LOG_BYTES_KEPT}`);

  return {
    path: PLACE,
    isReadOnly: false,
    get isInTransaction() {
      return sqlite.capi.sqlite3_get_autocommit(connection) === 0;
    },
    all,
    run(sql, parameters) {
      all(sql, parameters);
      return connection.changes();
    },
    exec: (sql) => void guarded(() => connection.exec(sql)),
    saveCopy: (label, isWanted) => saveCopy?.(label, copyTo, isWanted),
    // By way of memory, since a backup is most wanted when the storage is full.
    async *dump(finish) {
      const memory = diskInMemory(sqlite, crypto.randomUUID());
      try {
        copyTo(memory.uriOf('dump'));
        const copy = databaseOver(sqlite, () => new sqlite.oo1.DB(memory.uriOf('dump')));
        try {
          await finish?.(copy);
        } finally {
          copy.close();
        }
        yield memory.read('dump');
      } finally {
        memory.remove('dump');
      }
    },
    switchToCopy() {
      throw new Error('A library in a browser is never read-only');
    },
    close() {
      statements.clear();
      connection.close();
    },
  };
}

/** `copyTo` writes the database to a file that is not there yet. */
export type SaveCopy = (label: string, copyTo: (uri: string) => void, isWanted: (copy: Database) => boolean) => void;

/** Where a file's header says whether it has a write-ahead log, which a database in memory cannot have. */
const JOURNAL_BYTES = [18, 20] as const;

export function connectToBytes({ oo1, capi, wasm }: Sqlite3Static, bytes: Uint8Array): Connection {
  const connection = new oo1.DB();
  if (bytes.length === 0) return connection;
  const copy = wasm.allocFromTypedArray(bytes.fill(1, ...JOURNAL_BYTES));
  const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE;
  connection.checkRc(capi.sqlite3_deserialize(connection, 'main', copy, bytes.length, bytes.length, flags));
  return connection;
}
