import { messageOf, Problem } from '../problem.ts';

/** One synchronous SQLite connection, as a host provides it. */
export interface Database {
  /** Where it is, for messages. */
  readonly path: string;
  readonly isInTransaction: boolean;
  readonly isReadOnly: boolean;
  all(sql: string, parameters: readonly unknown[]): unknown[];
  /** Returns how many rows changed. */
  run(sql: string, parameters: readonly unknown[]): number;
  /** Any number of statements, without parameters. */
  exec(sql: string): void;
  /** Saves a whole copy beside the file, or nothing. `isWanted` reads it back before it takes an older one's place. */
  saveCopy(label: string, isWanted: (copy: Database) => boolean): void;
  /** One whole file of the library as it is now, without what was deleted. `finish` may first check and change it. */
  dump(finish?: (copy: Database) => Promise<void>): AsyncIterable<Uint8Array>;
  /** Goes on with a private copy, unless it has one. That can be changed and is gone once it is closed. */
  switchToCopy(): void;
  /** Lets go of the file. It may be called twice. */
  close(): void;
}

export function whileOpen<Open extends Pick<Database, 'close'>, T>(open: Open, work: (open: Open) => T): T {
  try {
    return work(open);
  } finally {
    open.close();
  }
}

// By SQLite's own messages: every driver passes those on, and not all pass on the result code.
const FAULTS = [
  [/database is locked/, 'libraryBusy'],
  [/readonly database|unable to open database/, 'libraryUnwritable'],
  [/database or disk is full/, 'diskFull'],
  [/disk I\/O error/, 'diskFailed'],
  [/disk image is malformed|malformed database schema|file is not a database/, 'libraryDamaged'],
] as const;

/** Turns what SQLite says into a cause and a next step. Other errors pass through. */
export function libraryProblem(path: string, error: unknown): unknown {
  const detail = messageOf(error);
  const [, code] = FAULTS.find(([pattern]) => pattern.test(detail)) ?? [];
  return code ? new Problem({ code, path, detail }) : error;
}

export const copyDiffers = (path: string): Problem =>
  new Problem({ code: 'diskFailed', path, detail: 'what was written does not read back the same' });
