import { accessSync, constants, createReadStream, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { codeOf, messageOf, Problem } from '../problem.ts';
import { type Database, libraryProblem, whileOpen } from '../store/database.ts';
import { makePrivateFile } from './privacy.ts';
import { discard, discardAtExit, temporaryFolder } from './temporary.ts';

type Statement = ReturnType<InstanceType<typeof DatabaseSync>['prepare']>;
type Bindings = Parameters<Statement['run']>;

const MOST_CACHED_STATEMENTS = 300;

const SYSTEM_FAULTS: Record<string, 'diskFull' | 'diskFailed' | 'libraryUnwritable' | 'fileInTheWay'> = {
  ENOSPC: 'diskFull',
  EDQUOT: 'diskFull',
  EFBIG: 'diskFailed',
  EIO: 'diskFailed',
  EBUSY: 'diskFailed',
  EACCES: 'libraryUnwritable',
  EPERM: 'libraryUnwritable',
  EROFS: 'libraryUnwritable',
  EEXIST: 'fileInTheWay',
  ENOTDIR: 'fileInTheWay',
  ENOENT: 'fileInTheWay',
};

/** The system's words, without its code and without the name of a file that the user never asked for. */
export const systemWords = (error: unknown): string => messageOf(error).replace(/^E[A-Z]+: |, \w+( '.*)?$/g, '');

export function systemProblem(path: string, error: unknown): unknown {
  const code = SYSTEM_FAULTS[codeOf(error) ?? ''];
  return code ? new Problem({ code, path, detail: systemWords(error) }) : libraryProblem(path, error);
}

/** With a label, a copy beside it. */
export const libraryPath = (folder: string, label?: string): string =>
  resolve(folder, label ? `library.${label}.sqlite` : 'library.sqlite');

function connect(path: string) {
  try {
    makePrivateFile(path);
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

/** A temporary folder with an empty library file. */
export function newScratch(): string {
  try {
    const folder = temporaryFolder();
    makePrivateFile(libraryPath(folder));
    return folder;
  } catch (error) {
    const detail = systemWords(error);
    throw new Problem({ code: 'noTemporaryFolder', path: tmpdir(), detail });
  }
}

/** The only code that knows the driver. `name` is what messages call the file. */
export function openDatabaseAt(path: string, name = path): Database {
  let connection = connect(path);
  const isReadOnly = !isWritable(path);
  let scratch: string | undefined;
  const statements = new Map<string, Statement>();

  function prepared(sql: string): Statement {
    if (statements.size > MOST_CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? connection.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  function disconnect(): void {
    statements.clear();
    if (connection.isOpen) connection.close();
  }

  function copyTo(copy: string): void {
    makePrivateFile(copy);
    connection.prepare('VACUUM INTO ?').run(copy);
  }

  return {
    path: name,
    isReadOnly,
    get isInTransaction() {
      return connection.isTransaction;
    },
    all: (sql, parameters) => prepared(sql).all(...(parameters as Bindings)),
    run: (sql, parameters) => Number(prepared(sql).run(...(parameters as Bindings)).changes),
    exec: (sql) => connection.exec(sql),
    saveCopy(label, isWanted) {
      const copy = libraryPath(dirname(path), label);
      const partial = `${copy}.${process.pid}.partial`;
      discardAtExit(partial);
      try {
        copyTo(partial);
        if (whileOpen(openDatabaseAt(partial, copy), isWanted)) renameSync(partial, copy);
      } catch (error) {
        throw systemProblem(path, error);
      } finally {
        discard(partial);
      }
    },
    async *dump(finish) {
      const folder = newScratch();
      try {
        // SQLite counts writing another file as a change.
        connection.exec('PRAGMA query_only = OFF');
        try {
          copyTo(libraryPath(folder));
        } finally {
          connection.exec(`PRAGMA query_only = ${isReadOnly}`);
        }
        const copy = openDatabaseAt(libraryPath(folder), name);
        discardAtExit(folder, copy.close);
        await finish?.(copy);
        copy.close();
        yield* createReadStream(libraryPath(folder));
      } finally {
        discard(folder);
      }
    },
    switchToCopy() {
      if (scratch) return;
      scratch = newScratch();
      discardAtExit(scratch, disconnect);
      copyTo(libraryPath(scratch));
      disconnect();
      connection = connect(libraryPath(scratch));
    },
    close() {
      disconnect();
      if (scratch) discard(scratch);
    },
  };
}

export const openDatabaseIn = (folder: string, copyLabel?: string): Database =>
  openDatabaseAt(libraryPath(folder, copyLabel));
