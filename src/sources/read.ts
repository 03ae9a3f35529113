import { at } from '../at.ts';
import type { Notice } from '../notices/notice.ts';
import { excerpt } from '../pgn/outline.ts';
import { type Entry, streamPgn } from '../pgn/reader.ts';
import { Problem } from '../problem.ts';
import { encodingNamed } from './encodings.ts';
import type { Input } from './input.ts';
import { peek } from './streams.ts';
import { textOf } from './text.ts';
import { unpack } from './unpack.ts';

/** `fault` is a whole file, or the rest of one, that cannot be read. Line 0 stands for a whole file. */
export type FileEntry = (Entry | { kind: 'fault'; problem: Problem }) & { file: string };

export interface ReadOptions {
  /** The code page of the files that are not UTF-8 or UTF-16. By default Windows-1252. */
  encoding?: string;
}

const SNIFFED_CHARACTERS = 1024;
const STARTS_JSON = /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/;
const STARTS_DOCUMENT = /^\s*(?:<(?:!doctype|html|\?xml)|\{\\rtf|%PDF)/i;
/** How a library or a backup begins. */
export const SQLITE_HEADER = 'SQLite format 3\0';
const TAR_HEADER = /\0ustar[\0 ]/;

/** Escape codes count as text: they get into comments that were copied from a terminal. */
const isBinary = (text: string): boolean =>
  (text
    .replace(/\0+$/, '')
    .replaceAll('\u001b', '')
    .match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(2, text.length / 50);

async function* entriesIn(name: string, text: AsyncIterable<string>): AsyncGenerator<Entry> {
  const [head, whole] = await peek(text, SNIFFED_CHARACTERS);
  const start = head.join('').slice(0, SNIFFED_CHARACTERS);
  if (start.trim() === '' && start.length < SNIFFED_CHARACTERS) throw new Problem({ code: 'fileEmpty', name });
  if (STARTS_JSON.test(start)) {
    const { streamJsonGames } = await import('./json-games.ts');
    yield* streamJsonGames(whole);
    return;
  }
  if (start.startsWith(SQLITE_HEADER)) throw new Problem({ code: 'isBackup', name });
  if (TAR_HEADER.test(start)) throw new Problem({ code: 'tarArchive', name });
  if (isBinary(start) || STARTS_DOCUMENT.test(start)) throw new Problem({ code: 'notPgn', name });
  // Notes on a file's opening text wait until it is known to hold a game at all.
  let held: Entry[] | undefined = [];
  for await (const entry of streamPgn(whole)) {
    if (held && entry.kind === 'note') held.push(entry);
    else {
      yield* held ?? [];
      held = undefined;
      yield entry;
    }
  }
  if (held) throw new Problem({ code: 'notPgn', name });
}

async function* readPlain({ name: file, bytes }: Input, encoding: string | undefined): AsyncGenerator<FileEntry> {
  const noteOf = (notice: Notice): FileEntry => ({ kind: 'note', file, line: 0, notice });
  if (!bytes) return yield noteOf({ code: 'notGameFile' });
  const notices: Notice[] = [];
  let told = 0;
  try {
    for await (const entry of entriesIn(file, textOf(bytes, encoding, notices))) {
      for (; told < notices.length; told++) yield noteOf(at(notices, told));
      yield { ...entry, file };
    }
    yield* notices.slice(told).map(noteOf);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    yield { kind: 'fault', file, problem: error };
  }
}

/** Every game in PGN, Lichess NDJSON or Chess.com JSON, packed or not. One bad file does not stop the rest. */
export async function* readInputs(inputs: Iterable<Input>, { encoding }: ReadOptions): AsyncGenerator<FileEntry> {
  const named = encoding === undefined ? undefined : encodingNamed(encoding);
  if (encoding !== undefined && !named) throw new Problem({ code: 'unknownEncoding', encoding: excerpt(encoding) });
  for (const input of inputs) {
    for await (const file of unpack(input)) {
      if ('problem' in file) yield { kind: 'fault', file: file.name, problem: file.problem };
      else yield* readPlain(file, input.encoding ?? named);
    }
  }
}
