import { type Compilable, DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { sleep } from '../pause.ts';
import { isProblem, Problem } from '../problem.ts';
import { copyDiffers, type Database, libraryProblem } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import type { Schema } from './schema.ts';
import { checksumOf, firstValue, quoted, type Reader, sealOf, shapeOf } from './tables.ts';

/** Builds typed SQL. `Library` runs it, synchronously, so that nothing can slip into a transaction. */
export const query = new Kysely<Schema>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

type Parameter = string | number | Uint8Array | null;

/** For a query that runs for every game, where building it costs more than running it. Give new values in its order. */
export function builtOnce<Row>(built: Compilable<Row>): (...parameters: Parameter[]) => Compilable<Row> {
  const compiled = built.compile();
  return (...parameters) => ({ compile: () => ({ ...compiled, parameters }) });
}

/** "PAWN" in ASCII. */
export const APPLICATION_ID = 0x5041574e;
/** How long another program may keep the library locked before a write gives up. */
const PATIENCE_MS = 30_000;
const LONGEST_LOCK_PAUSE_MS = 25;

interface Options {
  /** It is checked before it is upgraded, and an empty file is refused. */
  isBackup?: boolean;
  /** It gets no write-ahead log, so that what is committed is in its one file even if the disk is then full. */
  isCopy?: boolean;
}

/** A user's games, over one connection. */
export class Library {
  readonly path: string;
  /** For SQL about tables that are not known beforehand. */
  readonly reader: Reader = { all: (sql, parameters) => this.#guarded(() => this.#database.all(sql, parameters)) };
  /** Of a backup: it had a checksum, and was found to be just as it was made. */
  wasSealed = false;
  readonly #database: Database;
  #isWriting = false;

  constructor(database: Database, migrations = MIGRATIONS, options: Options = {}) {
    this.path = database.path;
    this.#database = database;
    try {
      this.#guarded(() => this.#prepareFile(migrations, options));
    } catch (error) {
      database.close();
      throw error;
    }
  }

  all<Row>(built: Compilable<Row>): Row[] {
    const { sql, parameters } = built.compile();
    return this.reader.all(sql, parameters) as Row[];
  }

  first<Row>(built: Compilable<Row>): Row | undefined {
    return this.all(built)[0];
  }

  /** Returns how many rows changed. */
  run(built: Compilable): number {
    const { sql, parameters } = built.compile();
    return this.#change(sql, parameters);
  }

  /** All or nothing. While another program holds the lock it waits without blocking, so pages go on answering. */
  async write<T>(work: () => T, patienceMs = PATIENCE_MS): Promise<T> {
    for (let waited = 0; ; ) {
      try {
        this.#guarded(() => this.#beginWithoutWaiting());
        break;
      } catch (error) {
        if (!isProblem(error, 'libraryBusy') || waited > patienceMs) throw error;
        const pause = Math.min(waited + 1, LONGEST_LOCK_PAUSE_MS);
        await sleep(pause);
        waited += pause;
      }
    }
    return this.#finishWrite(work);
  }

  /** As `write`, for a file that no other program has. */
  writeAlone<T>(work: () => T): T {
    this.#guarded(() => this.#beginWithoutWaiting());
    return this.#finishWrite(work);
  }

  /** Brings derived data up to date. In a read-only library that is done to a private copy, which is then read. */
  async updating<T>(work: () => Promise<T>): Promise<T> {
    if (!this.#database.isReadOnly) return work();
    this.#guarded(() => {
      this.#database.exec('PRAGMA query_only = OFF');
      this.#database.switchToCopy();
    });
    try {
      return await work();
    } finally {
      this.#database.exec('PRAGMA query_only = ON');
    }
  }

  /** Several reads that see one state of the library, whatever other programs write meanwhile. */
  snapshot<T>(work: () => T): T {
    if (this.#database.isInTransaction) return work();
    this.#database.exec('BEGIN');
    try {
      return work();
    } finally {
      // Once SQLite has met a damaged page, it refuses to commit even a read.
      if (this.#database.isInTransaction) this.#database.exec('ROLLBACK');
    }
  }

  /** Rises whenever games, analyses or players change, in any program. */
  get revision(): number {
    return this.first(query.selectFrom('revision').select('value'))?.value ?? 0;
  }

  markChanged(): void {
    this.#change('UPDATE revision SET value = value + 1', []);
  }

  get format(): number {
    return Number(this.#pragma('user_version'));
  }

  /** Reads the whole file. */
  checkIntegrity(): void {
    const isWhole =
      this.#pragma('integrity_check') === 'ok' &&
      this.#pragma('foreign_key_check') === undefined &&
      firstValue(this.reader, 'SELECT count(*) FROM revision') === 1;
    if (!isWhole) throw new Problem({ code: 'libraryDamaged', path: this.path });
  }

  /** As one file. `finish` may first check and change it. */
  async *dump(finish: (copy: Library) => Promise<void>): AsyncIterable<Uint8Array> {
    try {
      yield* this.#database.dump((copy) => finish(new Library(copy, undefined, { isCopy: true })));
    } catch (error) {
      throw libraryProblem(this.path, error);
    }
  }

  /** For a library that no other program has, and that is never closed. Each start would read the whole log again. */
  emptyLog(): void {
    try {
      this.#pragma('wal_checkpoint(TRUNCATE)');
    } catch {
      // What is in the log is safe there.
    }
  }

  /** The last program to close it folds the log in, so that the one file is then whole. */
  close(): void {
    this.#database.close();
  }

  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw libraryProblem(this.path, error);
    }
  }

  #change(sql: string, parameters: readonly unknown[]): number {
    if (!this.#isWriting) throw new Error('A change outside `write` would block while the library is locked');
    return this.#guarded(() => this.#database.run(sql, parameters));
  }

  #beginWithoutWaiting(): void {
    try {
      this.#database.exec('PRAGMA busy_timeout = 0; BEGIN IMMEDIATE');
    } finally {
      this.#database.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
    }
  }

  #finishWrite<T>(work: () => T): T {
    this.#isWriting = true;
    try {
      return this.#finish(work);
    } finally {
      this.#isWriting = false;
    }
  }

  /** Ends the transaction that has just begun. */
  #finish<T>(work: () => T): T {
    try {
      const result = work();
      this.#guarded(() => this.#database.exec('COMMIT'));
      return result;
    } finally {
      if (this.#database.isInTransaction) this.#database.exec('ROLLBACK');
    }
  }

  #pragma(name: string): unknown {
    return firstValue(this.reader, `PRAGMA ${name}`);
  }

  /** Nothing is written before the file is known to be ours and not too new. */
  #prepareFile(migrations: readonly string[], { isBackup, isCopy }: Options): void {
    const { path } = this;
    this.#database.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
    const format = this.snapshot(() => {
      const isEmpty = this.#database.all('SELECT 1 FROM sqlite_master LIMIT 1', []).length === 0;
      if ((isEmpty && !isBackup) || this.#pragma('application_id') === APPLICATION_ID) return this.format;
      throw new Problem({ code: 'libraryDamaged', path });
    });
    if (format > migrations.length)
      throw new Problem({ code: 'libraryTooNew', path, format, newest: migrations.length });
    if (isBackup) this.#checkAsBackup();
    // A backup that is put to use is no longer what its checksum says.
    if (format > 0 && !this.#database.isReadOnly && sealOf(this.reader) !== undefined)
      this.#database.exec('UPDATE revision SET checksum = NULL');
    if (format < migrations.length) this.#migrate(format, migrations);
    this.#database.exec('PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
    if (this.#database.isReadOnly) this.#database.exec('PRAGMA query_only = ON');
    else if (!isCopy) this.#useWriteAheadLog();
  }

  #checkAsBackup(): void {
    this.checkIntegrity();
    const seal = sealOf(this.reader);
    this.wasSealed = seal !== undefined;
    if (this.wasSealed && seal !== checksumOf(this.reader))
      throw new Problem({ code: 'libraryDamaged', path: this.path });
  }

  #isWhole(table: string): boolean {
    try {
      return this.#pragma(`quick_check(${quoted(table)})`) === 'ok';
    } catch (error) {
      if (isProblem(error, 'libraryDamaged')) return false;
      throw error;
    }
  }

  #saveCopy(format: number): void {
    const version = this.#pragma('data_version');
    // A game that cannot be read allows no copy, and must not lock the user out of all the others.
    const broken = shapeOf(this.reader).filter(({ table }) => !this.#isWhole(table));
    if (broken.length === 1 && broken[0]?.table === 'bodies') return;
    this.#database.saveCopy(`format-${format}.backup`, (copy) => {
      const isSame = checksumOf(copy) === this.snapshot(() => checksumOf(this.reader));
      // What another program has written meanwhile is no fault of the copy.
      if (!isSame && this.#pragma('data_version') === version) throw copyDiffers(copy.path);
      return this.format === format;
    });
  }

  #migrate(format: number, migrations: readonly string[]): void {
    // At each step another program may have got here first.
    if (this.#database.isReadOnly) this.#database.switchToCopy();
    else if (format > 0) this.#saveCopy(format);
    this.#database.exec('BEGIN IMMEDIATE');
    this.#finish(() => {
      for (const step of migrations.slice(this.format)) this.#database.exec(step);
      this.#database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
    });
  }

  /** The switch ignores the busy timeout when two programs make it at once; the loser finds it made. */
  #useWriteAheadLog(): void {
    try {
      this.#pragma('journal_mode = WAL');
    } catch {
      this.#database.exec('BEGIN IMMEDIATE; COMMIT');
      this.#pragma('journal_mode = WAL');
    }
  }
}
