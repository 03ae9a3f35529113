import { accessSync, constants, createReadStream, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { codeOf, Problem } from '../problem.ts';
import type { Database } from '../store/database.ts';
import { libraryProblem } from '../store/faults.ts';

type Statement = ReturnType<InstanceType<typeof DatabaseSync>['prepare']>;
type Bindings = Parameters<Statement['run']>;

const MOST_CACHED_STATEMENTS = 300;

const SYSTEM_FAULTS: Record<string, 'diskFull' | 'libraryUnwritable' | 'fileInTheWay'> = {
  ENOSPC: 'diskFull',
  EDQUOT: 'diskFull',
  EACCES: 'libraryUnwritable',
  EPERM: 'libraryUnwritable',
  EROFS: 'libraryUnwritable',
  EEXIST: 'fileInTheWay',
  ENOTDIR: 'fileInTheWay',
  ENOENT: 'fileInTheWay',
};

export function systemProblem(path: string, error: unknown): unknown {
  const code = SYSTEM_FAULTS[codeOf(error) ?? ''];
  return code ? new Problem({ code, path }) : libraryProblem(path, error);
}

/** With a label, a copy beside it. */
export const libraryPath = (folder: string, label?: string): string =>
  resolve(folder, label ? `library.${label}.sqlite` : 'library.sqlite');

function connect(folder: string, path: string) {
  try {
    mkdirSync(folder, { recursive: true });
    return new DatabaseSync(path);
  } catch (error) {
    throw systemProblem(path, error);
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The `library.sqlite` of a folder. The only code that knows the driver. */
export function openDatabaseIn(folder: string, copyLabel?: string): Database {
  const path = libraryPath(folder, copyLabel);
  let connection = connect(folder, path);
  const isReadOnly = !isWritable(path);
  let scratch: string | undefined;
  const statements = new Map<string, Statement>();

  function prepared(sql: string): Statement {
    if (statements.size > MOST_CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? connection.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  return {
    path,
    isReadOnly,
    get isInTransaction() {
      return connection.isTransaction;
    },
    all: (sql, parameters) => prepared(sql).all(...(parameters as Bindings)),
    run: (sql, parameters) => Number(prepared(sql).run(...(parameters as Bindings)).changes),
    exec: (sql) => connection.exec(sql),
    saveCopy(label, isStillWanted) {
      const copy = libraryPath(folder, label);
      const partial = `${copy}.${process.pid}.partial`;
      try {
        connection.prepare('VACUUM INTO ?').run(partial);
        if (isStillWanted()) renameSync(partial, copy);
      } finally {
        rmSync(partial, { force: true });
      }
    },
    async *dump() {
      const copy = libraryPath(mkdtempSync(join(tmpdir(), 'pawnprint-')));
      try {
        // SQLite counts writing another file as a change.
        connection.exec('PRAGMA query_only = OFF');
        try {
          connection.prepare('VACUUM INTO ?').run(copy);
        } finally {
          connection.exec(`PRAGMA query_only = ${isReadOnly}`);
        }
        yield* createReadStream(copy);
      } finally {
        rmSync(dirname(copy), { recursive: true, force: true });
      }
    },
    switchToCopy() {
      if (scratch) return;
      scratch = mkdtempSync(join(tmpdir(), 'pawnprint-'));
      const copy = libraryPath(scratch);
      connection.prepare('VACUUM INTO ?').run(copy);
      connection.close();
      statements.clear();
      connection = new DatabaseSync(copy);
    },
    close() {
      connection.close();
      if (scratch) rmSync(scratch, { recursive: true, force: true });
    },
  };
}
