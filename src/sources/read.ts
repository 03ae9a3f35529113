import { decodeText } from '../pgn/decode.ts';
import { type Entry, streamPgn } from '../pgn/reader.ts';
import { Problem } from '../problem.ts';
import type { Input } from './files.ts';
import { peek, type Source, unpack } from './unpack.ts';

/** `fault` is a whole file, or the rest of one, that cannot be read. */
export type FileEntry = (Entry | { kind: 'fault'; problem: Problem }) & { file: string };

const SNIFFED_BYTES = 1024;
const STARTS_JSON = /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/;
const STARTS_DOCUMENT = /^\s*(?:<(?:!doctype|html|\?xml)|\{\\rtf|%PDF)/i;
const GIVE_PGN = 'Give a PGN file, such as Lichess, Chess.com and chess programs export.';

async function textOf(head: Uint8Array): Promise<string> {
  async function* once() {
    yield head.subarray(0, SNIFFED_BYTES);
  }
  let text = '';
  for await (const piece of decodeText(once())) text += piece;
  return text;
}

const isBinary = (text: string): boolean =>
  (text.replace(/\0+$/, '').match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(2, text.length / 50);

async function* entriesOf({ name, bytes }: Source): AsyncGenerator<Entry> {
  const [head, whole] = await peek(bytes, SNIFFED_BYTES);
  const start = await textOf(head);
  if (start.trim() === '' && head.length < SNIFFED_BYTES) throw new Problem('input', `${name} is empty.`, GIVE_PGN);
  if (STARTS_JSON.test(start)) {
    const { streamJsonGames } = await import('./json-games.ts');
    yield* streamJsonGames(decodeText(whole));
    return;
  }
  if (start.slice(257, 262) === 'ustar')
    throw new Problem('input', `${name} is a tar archive.`, 'Unpack it and give the folder.');
  const notPgn = new Problem('input', `${name} is not PGN: it holds no chess game.`, GIVE_PGN);
  if (isBinary(start) || STARTS_DOCUMENT.test(start)) throw notPgn;
  // Notes on a file's opening text wait until it is known to hold a game at all.
  let held: Entry[] | undefined = [];
  for await (const entry of streamPgn(decodeText(whole))) {
    if (held && entry.kind === 'note') held.push(entry);
    else {
      yield* held ?? [];
      held = undefined;
      yield entry;
    }
  }
  if (held) throw notPgn;
}

async function* orFault(file: string, entries: AsyncIterable<FileEntry>): AsyncGenerator<FileEntry> {
  try {
    yield* entries;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    yield { kind: 'fault', file, problem: error };
  }
}

async function* readPlain({ name, bytes }: Input): AsyncGenerator<FileEntry> {
  if (!bytes) yield { kind: 'note', file: name, line: 0, reason: 'Passed over: its name is not that of a game file.' };
  else for await (const entry of entriesOf({ name, bytes })) yield { ...entry, file: name };
}

async function* readPacked({ name, bytes }: Input): AsyncGenerator<FileEntry> {
  if (!bytes) yield* readPlain({ name });
  else for await (const file of unpack({ name, bytes })) yield* orFault(file.name, readPlain(file));
}

/** Every game in PGN, Lichess NDJSON or Chess.com JSON, packed or not. One bad file does not stop the rest. */
export async function* readInputs(inputs: Iterable<Input>): AsyncGenerator<FileEntry> {
  for (const input of inputs) yield* orFault(input.name, readPacked(input));
}
