import { codeOf, messageOf, Problem } from '../problem.ts';

const SQLITE_CODES: Record<number, string> = {
  5: 'busy',
  8: 'unwritable',
  10: 'unreadable',
  11: 'damaged',
  13: 'full',
  14: 'unwritable',
  26: 'damaged',
};
const SYSTEM_CODES: Record<string, string> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EACCES: 'unwritable',
  EPERM: 'unwritable',
  EROFS: 'unwritable',
  EEXIST: 'notFolder',
  ENOTDIR: 'notFolder',
  ENOENT: 'notFolder',
  Z_DATA_ERROR: 'damaged',
  Z_BUF_ERROR: 'damaged',
};

const ELSEWHERE = 'name another folder with --data';

export const damagedLibrary = (path: string): Problem =>
  new Problem(
    'library',
    `The library ${path} is damaged, or is not a Pawnprint library. It was left as it is.`,
    `Restore it from a backup, or ${ELSEWHERE}.`,
  );

/** Turns what SQLite or the system says into a cause and a next step. Other errors pass through. */
export function libraryProblem(path: string, error: unknown): unknown {
  const errcode = error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : 0;
  const problem = (cause: string, nextStep: string) => new Problem('library', cause, nextStep);
  switch (SQLITE_CODES[errcode] ?? SYSTEM_CODES[codeOf(error) ?? '']) {
    case 'busy':
      return problem(`Another program is keeping the library ${path} locked.`, 'Close it and try again.');
    case 'full':
      return problem(
        `The disk that holds ${path} is full. What was saved before is safe.`,
        'Free some space and run the same command again.',
      );
    case 'unwritable':
      return problem(`The library ${path} cannot be written to.`, `Make its folder writable, or ${ELSEWHERE}.`);
    case 'unreadable':
      return problem(
        `The disk failed to read or write ${path} (${messageOf(error)}). What was saved before is safe.`,
        'Check that it has free space, and run the same command again.',
      );
    case 'notFolder':
      return problem(`The folder for ${path} cannot be made: a file is in the way.`, `Move it, or ${ELSEWHERE}.`);
    case 'damaged':
      return damagedLibrary(path);
    default:
      return error;
  }
}
