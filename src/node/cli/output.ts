import { createReadStream, existsSync, rmSync, statSync } from 'node:fs';
import { access, chmod, constants, realpath, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { messageOf, Problem } from '../../problem.ts';
import { SQLITE_HEADER } from '../../sources/read.ts';
import { exitOnInterrupt } from './interrupt.ts';
import { write } from './terminal.ts';

const LIBRARY_NAME = /^library\.sqlite(?:-wal|-shm|-journal)?$/i;
const SET_ASIDE_NAME = /^library\.(?:replaced|damaged|format)-.*\.sqlite$/;

type Pieces = Iterable<string> | AsyncIterable<string>;

type Content = AsyncIterable<string | Uint8Array>;
/** Says of a file that exists whether it must not be written over. */
type Keeps = (path: string) => Promise<boolean>;

export const isFile = (path: string | undefined): path is string => path !== undefined && path !== '-';

/** By its first bytes, which catches backups and links under other names. */
const isLibrary = async (path: string): Promise<boolean> =>
  (await text(createReadStream(path, { end: SQLITE_HEADER.length - 1 }))) === SQLITE_HEADER;

/** Written beside its target and then renamed, so that a failure at any moment leaves the old file as it was. */
async function replaceFile(path: string, pieces: Content, isKept: Keeps): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe can be written to, but not replaced.
  if (old && !old.isFile()) return writeFile(path, pieces);
  const target = old ? await realpath(path) : path;
  if (LIBRARY_NAME.test(basename(target)) || (old && (await isKept(target))))
    throw new Problem({ code: 'outputIsLibrary', path });
  if (old) await access(target, constants.W_OK);
  const partial = join(dirname(target), `.pawnprint-${process.pid}.partial`);
  process.on('exit', () => existsSync(partial) && rmSync(partial));
  exitOnInterrupt();
  await writeFile(partial, pieces, { flush: true, mode: old?.mode });
  if (old) await chmod(partial, old.mode);
  await rename(partial, target);
}

const CHARACTERS_A_WRITE = 32_768;

/** A write for each game would cost as much as explaining it. What came before a failure is still written. */
async function* gathered(pieces: Pieces): AsyncGenerator<string> {
  let waiting = '';
  try {
    for await (const piece of pieces) {
      waiting += piece;
      if (waiting.length < CHARACTERS_A_WRITE) continue;
      yield waiting;
      waiting = '';
    }
  } catch (error) {
    yield waiting;
    throw error;
  }
  yield waiting;
}

const writeFileAt = (path: string, pieces: Content, isKept: Keeps): Promise<void> =>
  replaceFile(path, pieces, isKept).catch((error: unknown) => {
    // The system's message goes on to name the partial file, which the user never asked for.
    const detail = messageOf(error).replace(/^E[A-Z]+: |, \w+( '.*)?$/g, '');
    throw error instanceof Problem ? error : new Problem({ code: 'outputUnwritable', path, detail });
  });

/** To standard output without a path, or with `-`. */
export async function writeTo(path: string | undefined, pieces: Pieces): Promise<void> {
  if (isFile(path)) await writeFileAt(path, gathered(pieces), isLibrary);
  else for await (const piece of gathered(pieces)) await write(piece);
}

/** It may take the place of an older backup, but of no other file, nor of the library or a copy that lies beside that. */
export function writeBackup(path: string, bytes: Content, library: string): Promise<void> {
  return writeFileAt(path, bytes, async (target) => {
    if (statSync(target).size > 0 && !(await isLibrary(target))) throw new Problem({ code: 'notOlderBackup', path });
    return target === (await realpath(library)) || SET_ASIDE_NAME.test(basename(target));
  });
}
