import { createReadStream, existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LibraryFiles } from '../app/host.ts';
import { libraryPath, openDatabaseIn, systemProblem } from './database.ts';

/** The log goes first: left behind, it would be played into the next library of that name. */
const ENDINGS = ['-wal', '-shm', '-journal', ''];

export const libraryFilesIn = (folder: string): LibraryFiles => ({
  async openScratch(bytes) {
    const scratch = mkdtempSync(join(tmpdir(), 'pawnprint-'));
    const discard = () => rmSync(scratch, { recursive: true, force: true });
    try {
      await writeFile(libraryPath(scratch), bytes);
      const database = openDatabaseIn(scratch);
      const { close } = database;
      return Object.assign(database, {
        saveCopy() {},
        close() {
          close();
          discard();
        },
      });
    } catch (error) {
      discard();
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
    for (const ending of ENDINGS) rmSync(libraryPath(folder, label) + ending, { force: true });
  },
  setAside(label) {
    const [from, to] = [libraryPath(folder), libraryPath(folder, label)];
    try {
      for (const ending of ENDINGS) if (existsSync(from + ending)) renameSync(from + ending, to + ending);
    } catch (error) {
      throw systemProblem(from, error);
    }
    return label;
  },
});
