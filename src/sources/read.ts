import { excerpt } from '../pgn/outline.ts';
import { type Entry, streamPgn } from '../pgn/reader.ts';
import { Problem } from '../problem.ts';
import { encodingNamed } from './encodings.ts';
import type { Input } from './input.ts';
import { type Bytes, peek } from './streams.ts';
import { chooseEncoding, textOf } from './text.ts';
import { unpack } from './unpack.ts';

/** `fault` is a whole file, or the rest of one, that cannot be read. Line 0 stands for a whole file. */
export type FileEntry = (Entry | { kind: 'fault'; problem: Problem }) & { file: string };

export interface ReadOptions {
  /** The code page of the files that are not UTF-8 or UTF-16. Without it, a file that does not look Western is refused. */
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
    yield* streamJsonGames(name, start, whole);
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

type Choices = Record<'named' | 'answer', string | undefined>;

async function* readPlain(file: string, open: () => Bytes, { named, answer }: Choices): AsyncGenerator<FileEntry> {
  try {
    const first = await chooseEncoding(file, open, named);
    let { encoding, question, note } = first.question && answer ? await chooseEncoding(file, open, answer) : first;
    for await (const entry of entriesIn(file, textOf(open(), encoding))) {
      // Only now, since the encoding of a file without games does not matter.
      if (question) throw new Problem(question);
      if (note) yield { kind: 'note', file, line: 0, notice: note };
      note = undefined;
      yield { ...entry, file };
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    yield { kind: 'fault', file, problem: error };
  }
}

function known(encoding: string | undefined): string | undefined {
  const name = encoding && encodingNamed(encoding);
  if (encoding !== undefined && !name) throw new Problem({ code: 'unknownEncoding', encoding: excerpt(encoding) });
  return name;
}

/** Every game in PGN, Lichess NDJSON or Chess.com JSON, packed or not. One bad file does not stop the rest. */
export async function* readInputs(inputs: Iterable<Input>, { encoding }: ReadOptions): AsyncGenerator<FileEntry> {
  const named = known(encoding);
  for (const input of inputs) {
    const choices = { named: input.encoding ?? named, answer: known(input.answer) };
    for await (const { name: file, ...found } of unpack(input)) {
      if ('problem' in found) yield { kind: 'fault', file, problem: found.problem };
      else if (found.open) yield* readPlain(file, found.open, choices);
      else yield { kind: 'note', file, line: 0, notice: { code: 'notGameFile' } };
    }
  }
}
