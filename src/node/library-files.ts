import { createReadStream, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { LibraryFiles } from '../app/host.ts';
import { isProblem, Problem } from '../problem.ts';
import { whileOpen } from '../store/database.ts';
import { libraryPath, newScratch, openDatabaseAt, openDatabaseIn, systemProblem } from './database.ts';
import { discard, discardAtExit } from './temporary.ts';

/** The log goes first: left behind, it would be played into the next library of that name. */
const ENDINGS = ['-wal', '-shm', '-journal', ''];

/** A program that has it open would go on writing to it, wherever it was moved. The lock is refused before a page is read. */
function requireUnused(path: string): void {
  try {
    whileOpen(openDatabaseAt(path), ({ exec }) => exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE'));
  } catch (error) {
    if (isProblem(systemProblem(path, error), 'libraryBusy')) throw new Problem({ code: 'damagedInUse', path });
  }
}

export const libraryFilesIn = (folder: string): LibraryFiles => ({
  async openScratch(bytes) {
    const scratch = newScratch();
    try {
      await writeFile(libraryPath(scratch), bytes);
      const database = openDatabaseIn(scratch);
      discardAtExit(scratch, database.close);
      return Object.assign(database, { saveCopy() {}, close: () => discard(scratch) });
    } catch (error) {
      discard(scratch);
      throw systemProblem(scratch, error);
    }
  },
  copies: () =>
    readdirSync(folder).flatMap((name) => {
      const label = /^library\.(.+)\.sqlite$/.exec(name)?.[1];
      return label ? { label, path: libraryPath(folder, label) } : [];
    }),
  openCopy: (label) => openDatabaseIn(folder, label),
  readCopy: (label) => createReadStream(libraryPath(folder, label)),
  removeCopy(label) {
    const path = libraryPath(folder, label);
    try {
      for (const ending of ENDINGS) rmSync(path + ending, { force: true });
    } catch (error) {
      throw systemProblem(path, error);
    }
  },
  setAside(label) {
    const [from, to] = [libraryPath(folder), libraryPath(folder, label)];
    requireUnused(from);
    try {
      for (const ending of ENDINGS) if (existsSync(from + ending)) renameSync(from + ending, to + ending);
    } catch (error) {
      throw systemProblem(from, error);
    }
    return label;
  },
});
