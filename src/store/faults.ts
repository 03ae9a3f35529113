import { messageOf, Problem } from '../problem.ts';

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
