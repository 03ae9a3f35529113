import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { type Compilable, DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { Problem } from '../problem.ts';
import { damagedLibrary, libraryProblem } from './faults.ts';
import { MIGRATIONS } from './migrations.ts';
import type { Schema } from './schema.ts';

/** Builds typed SQL. `Library` runs it, synchronously, so that nothing can slip into a transaction. */
export const query = new Kysely<Schema>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

type Database = InstanceType<typeof DatabaseSync>;
type Statement = ReturnType<Database['prepare']>;
type Bindings = Parameters<Statement['run']>;

/** "PAWN" in ASCII. */
const APPLICATION_ID = 0x5041574e;
const BUSY_TIMEOUT_MS = 30_000;
const MOST_CACHED_STATEMENTS = 300;

/** In place of a folder: a library that is gone when it is closed. */
export const IN_MEMORY = ':memory:';

/** One connection to the SQLite file that holds a user's games. The only code that knows the driver. */
export class Library {
  readonly folder: string;
  readonly path: string;
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();
  #isReady = false;

  constructor(folder: string, migrations = MIGRATIONS) {
    this.folder = resolve(folder);
    this.path = folder === IN_MEMORY ? folder : join(this.folder, 'library.sqlite');
    this.#database = this.guarded(() => {
      if (folder !== IN_MEMORY) mkdirSync(this.folder, { recursive: true });
      return new DatabaseSync(this.path, { timeout: BUSY_TIMEOUT_MS });
    });
    try {
      this.guarded(() => this.#prepareFile(migrations));
      this.#isReady = true;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  all<Row>(built: Compilable<Row>): Row[] {
    const { sql, parameters } = built.compile();
    return this.guarded(() => this.#statement(sql).all(...(parameters as Bindings)) as Row[]);
  }

  first<Row>(built: Compilable<Row>): Row | undefined {
    return this.all(built)[0];
  }

  /** Returns how many rows changed. */
  run(built: Compilable): number {
    const { sql, parameters } = built.compile();
    return this.guarded(() => Number(this.#statement(sql).run(...(parameters as Bindings)).changes));
  }

  /** All or nothing. Inside another transaction it joins that one. */
  transaction<T>(work: () => T): T {
    return this.#within('BEGIN IMMEDIATE', work);
  }

  /** Several reads that see one state of the library, whatever other programs write meanwhile. */
  snapshot<T>(work: () => T): T {
    return this.#within('BEGIN', work);
  }

  /** Rises whenever games, analyses or players change, in any program. */
  get revision(): number {
    return this.first(query.selectFrom('revision').select('value'))?.value ?? 0;
  }

  markChanged(): void {
    this.guarded(() => this.#statement('UPDATE revision SET value = value + 1').run());
  }

  get format(): number {
    return Number(this.#pragma('user_version'));
  }

  /** Reads the whole file. */
  checkIntegrity(): void {
    if (this.guarded(() => this.#pragma('integrity_check')) !== 'ok') throw damagedLibrary(this.path);
  }

  /** Gives faults of the file or the disk a cause and a next step. */
  guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw libraryProblem(this.path, error);
    }
  }

  close(): void {
    if (!this.#database.isOpen) return;
    try {
      // The driver keeps the file open until its statements are collected, so the log is folded in here: a copy of
      // the one file is then a whole backup.
      if (this.#isReady) this.#database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // On a full disk the log stays, and the next opening reads it.
    }
    this.#database.close();
  }

  #within<T>(begin: string, work: () => T): T {
    if (this.#database.isTransaction) return work();
    return this.guarded(() => {
      this.#database.exec(begin);
      try {
        const result = work();
        this.#database.exec('COMMIT');
        return result;
      } finally {
        if (this.#database.isTransaction) this.#database.exec('ROLLBACK');
      }
    });
  }

  #statement(sql: string): Statement {
    if (this.#statements.size > MOST_CACHED_STATEMENTS) this.#statements.clear();
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #pragma(name: string): unknown {
    return Object.values(this.#database.prepare(`PRAGMA ${name}`).get() ?? {})[0];
  }

  /** Nothing is written before the file is known to be ours and not too new. */
  #prepareFile(migrations: readonly string[]): void {
    const format = this.snapshot(() => {
      const isEmpty = this.#database.prepare('SELECT 1 FROM sqlite_master').get() === undefined;
      if (!isEmpty && this.#pragma('application_id') !== APPLICATION_ID) throw damagedLibrary(this.path);
      return this.format;
    });
    if (format > migrations.length) {
      throw new Problem(
        'library',
        `The library ${this.path} was made by a newer Pawnprint (format ${format}; this one reads up to ${migrations.length}). It was left as it is.`,
        'Update Pawnprint.',
      );
    }
    if (format < migrations.length) this.#migrate(format, migrations);
    this.#database.exec('PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON');
    this.#useWriteAheadLog();
  }

  #migrate(format: number, migrations: readonly string[]): void {
    if (format > 0) this.#backUp(format);
    this.transaction(() => {
      // Another program may have got here first.
      for (const step of migrations.slice(this.format)) this.#database.exec(step);
      this.#database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
    });
  }

  #backUp(format: number): void {
    const backup = join(this.folder, `library.format-${format}.backup.sqlite`);
    const partial = `${backup}.${process.pid}.partial`;
    try {
      this.#database.prepare('VACUUM INTO ?').run(partial);
      if (this.format === format) renameSync(partial, backup);
    } finally {
      rmSync(partial, { force: true });
    }
  }

  /** The switch ignores the busy timeout when two programs make it at once; the loser finds it made. */
  #useWriteAheadLog(): void {
    try {
      this.#pragma('journal_mode = WAL');
    } catch {
      this.transaction(() => {});
      this.#pragma('journal_mode = WAL');
    }
  }
}
