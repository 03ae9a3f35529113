// Keeps a library from the other users of a computer.

import { chmodSync, existsSync, mkdirSync, readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { quietly } from './quietly.ts';

export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;
const OTHER_USERS = 0o077;

const LIBRARY_FILE = /^library\.(?:.+\.)?sqlite(?:-wal|-shm|-journal|\.\d+\.partial)?$/;
const OTHERS_OF_OURS = ['memo', 'sample', 'secret'];

/** An empty one, unless it is there. SQLite gives its logs the mode of the file. */
export function makePrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: PRIVATE_FILE });
}

export function shutOutOthers(path: string): void {
  const { mode } = statSync(path);
  if (mode & OTHER_USERS) chmodSync(path, mode & ~OTHER_USERS);
}

const hasOtherUse = (folder: string, names: readonly string[]): boolean =>
  names.some((name) => !LIBRARY_FILE.test(name) && !OTHERS_OF_OURS.includes(name)) ||
  [homedir(), tmpdir(), '.'].some((path) => existsSync(path) && realpathSync(path) === realpathSync(folder));

/** For what was there already. A folder that the user has named keeps its mode if it is used for anything else. */
export function makePrivate(folder: string, isNamed: boolean): void {
  // Another user's files, and those on a disk without permissions, must still open.
  quietly(() => {
    const names = readdirSync(folder);
    for (const name of names) if (LIBRARY_FILE.test(name)) quietly(() => shutOutOthers(join(folder, name)));
    if (!(isNamed && hasOtherUse(folder, names))) shutOutOthers(folder);
  });
}
