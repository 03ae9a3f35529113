import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Memo } from '../app/memo.ts';
import { once } from '../once.ts';
import { packageFile } from './package-file.ts';
import { makePrivateFile } from './privacy.ts';
import { quietly } from './quietly.ts';

/** The build leaves a hash of its sources. */
const firstLine = once(() => `${readFileSync(packageFile('dist/.built'), 'utf8')}\n`);

/** A file for each text. */
export const memoIn = (folder: string): Memo => ({
  keys: () => quietly(() => readdirSync(folder)) ?? [],
  read: (key) =>
    quietly(() => {
      const text = readFileSync(join(folder, key), 'utf8');
      return text.startsWith(firstLine()) ? text.slice(firstLine().length) : undefined;
    }),
  write: (key, text) =>
    quietly(() => {
      const path = join(folder, key);
      if (text === null) return rmSync(path);
      makePrivateFile(path);
      writeFileSync(path, firstLine() + text);
    }),
});
