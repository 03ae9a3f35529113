import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { access, chmod, constants, realpath, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Problem } from '../../problem.ts';
import { systemWords } from '../database.ts';
import { discard, discardAtExit } from '../temporary.ts';
import { exitOnInterrupt } from './interrupt.ts';

const LIBRARY_NAME = /^library\.sqlite(?:-wal|-shm|-journal)?$/i;

export type Content = AsyncIterable<string | Uint8Array>;

export interface ReplaceOptions {
  /** Is given the real path of the file that would be replaced, before anything is written. It throws to keep that. */
  checkOld(path: string): Promise<void>;
  /** Without it, a replacement keeps the old file's. */
  mode?: number;
}

async function writeAndReadBack(path: string, content: Content, mode: number | undefined): Promise<void> {
  const [written, read] = [createHash('sha256'), createHash('sha256')];
  async function* hashed(): Content {
    for await (const piece of content) {
      written.update(piece);
      yield piece;
    }
  }
  await writeFile(path, hashed(), { flush: true, mode });
  for await (const piece of createReadStream(path)) read.update(piece);
  if (read.digest('hex') !== written.digest('hex')) throw new Error('what was written does not read back the same');
}

async function writeAndRename(path: string, content: Content, options: ReplaceOptions): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe can be written to, but not replaced.
  if (old && !old.isFile()) return writeFile(path, content);
  const target = old ? await realpath(path) : path;
  if (LIBRARY_NAME.test(basename(target))) throw new Problem({ code: 'outputIsLibrary', path });
  if (old) {
    await options.checkOld(target);
    await access(target, constants.W_OK);
  }
  const partial = join(dirname(target), `.pawnprint-${process.pid}.partial`);
  const mode = options.mode ?? old?.mode;
  discardAtExit(partial);
  exitOnInterrupt();
  try {
    await writeAndReadBack(partial, content, mode);
    if (old && mode !== undefined) await chmod(partial, mode);
    await rename(partial, target);
  } finally {
    discard(partial);
  }
}

/** Written beside its target and then renamed, so that a failure at any moment leaves the old file as it was. */
export async function replaceFile(path: string, content: Content, options: ReplaceOptions): Promise<void> {
  let isContentAtFault = false;
  async function* watched(): Content {
    try {
      yield* content;
    } catch (error) {
      isContentAtFault = true;
      throw error;
    }
  }
  await writeAndRename(path, watched(), options).catch((error: unknown) => {
    // Another path would not help with what could not be read.
    if (isContentAtFault || error instanceof Problem) throw error;
    throw new Problem({ code: 'outputUnwritable', path, detail: systemWords(error) });
  });
}
