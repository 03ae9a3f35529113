import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { joinBytes } from '../pgn/decode.ts';
import { codeOf, messageOf, Problem } from '../problem.ts';
import { isGameFile, isHidden } from './file-names.ts';

export type Bytes = AsyncIterable<Uint8Array>;

export interface Source {
  name: string;
  bytes: Bytes;
}

/** PGN packs about 8 to 1. Whatever unpacks to less than `freeBytes` passes at any ratio. */
export const UNPACK_LIMITS = { freeBytes: 100e6, ratio: 100, bytes: 16e9, depth: 3 } as const;

/** Small feeds keep one step of a decompressor from making gigabytes. */
const FEED_BYTES = 1024;
const MAGIC_BYTES = 4;

/** The first bytes, and then everything again from the start. */
export async function peek(bytes: Bytes, length: number): Promise<[Uint8Array, Bytes]> {
  const iterator = bytes[Symbol.asyncIterator]();
  let head: Uint8Array = new Uint8Array();
  while (head.length < length) {
    const next = await iterator.next();
    if (next.done) break;
    head = joinBytes(head, next.value);
  }
  async function* whole() {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}

async function* inFeeds(bytes: Bytes, size = FEED_BYTES): Bytes {
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += size) yield chunk.subarray(start, start + size);
  }
}

async function* gunzip(bytes: Bytes): Bytes {
  yield* pipeline(Readable.from(bytes), createGunzip(), () => {});
}

async function* unzstd(bytes: Bytes): Bytes {
  const { Decompress } = await import('fzstd');
  const made: Uint8Array[] = [];
  const stream = new Decompress((chunk) => made.push(chunk.slice()));
  for await (const feed of inFeeds(bytes)) {
    stream.push(feed);
    yield* made.splice(0);
  }
  stream.push(new Uint8Array(), true);
  yield* made;
}

/** A member's name, then its bytes, then the next member's name. */
async function* zipParts(bytes: Bytes): AsyncGenerator<string | Uint8Array> {
  const { Unzip, UnzipInflate } = await import('fflate');
  const made: (string | Uint8Array)[] = [];
  let unfinished = 0;
  const stream = new Unzip((file) => {
    made.push(file.name);
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      made.push(chunk);
      if (isLast) unfinished--;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for await (const feed of inFeeds(bytes, 16 * FEED_BYTES)) {
    stream.push(feed);
    yield* made.splice(0);
  }
  stream.push(new Uint8Array(), true);
  yield* made;
  if (unfinished > 0) throw new Error('unexpected end of file');
}

async function* unzip(bytes: Bytes): AsyncGenerator<Source> {
  const parts = zipParts(bytes);
  let next = await parts.next();
  async function* member(): Bytes {
    for (next = await parts.next(); next.value instanceof Uint8Array; next = await parts.next()) yield next.value;
  }
  while (!next.done) {
    const current = next;
    if (typeof current.value === 'string') yield { name: current.value, bytes: member() };
    if (next === current || next.value instanceof Uint8Array) next = await parts.next();
  }
}

function formatOf([a, b, c, d]: Uint8Array): 'gzip' | 'zip' | 'zstd' | undefined {
  if (a === 0x1f && b === 0x8b) return 'gzip';
  if (a === 0x50 && b === 0x4b && c === 3 && d === 4) return 'zip';
  const isSkippableFrame = ((a ?? 0) & 0xf0) === 0x50 && b === 0x2a && c === 0x4d && d === 0x18;
  return isSkippableFrame || (a === 0x28 && b === 0xb5 && c === 0x2f && d === 0xfd) ? 'zstd' : undefined;
}

export function unpackProblem(name: string, error: unknown): unknown {
  if (error instanceof Problem || /^E[A-Z]+$/.test(codeOf(error) ?? '')) return error;
  return new Problem(
    'input',
    `${name} is damaged, cut short or locked with a password (${messageOf(error)}).`,
    'Download it again, or unpack it yourself.',
  );
}

/** The plain files in a source, whatever it is called. A zip's other members come back without bytes. */
export async function* unpack(source: Source): AsyncGenerator<Source | { name: string; bytes?: undefined }> {
  let [packed, unpacked] = [0, 0];
  async function* counted(bytes: Bytes): Bytes {
    for await (const chunk of bytes) {
      packed += chunk.length;
      yield chunk;
    }
  }
  async function* limited(bytes: Bytes): Bytes {
    try {
      for await (const chunk of bytes) {
        unpacked += chunk.length;
        const { freeBytes, ratio, bytes: most } = UNPACK_LIMITS;
        if (unpacked > Math.min(most, Math.max(freeBytes, packed * ratio))) {
          throw new Problem(
            'input',
            `${source.name} unpacks past the limit of ${ratio} times its size, or ${most / 1e9} GB.`,
            'If it holds real games, unpack it yourself and give the PGN file.',
          );
        }
        yield chunk;
      }
    } catch (error) {
      throw unpackProblem(source.name, error);
    }
  }
  async function* open({ name, bytes }: Source, depth: number): ReturnType<typeof unpack> {
    const [head, whole] = await peek(bytes, MAGIC_BYTES);
    const format = formatOf(head);
    if (!format) yield { name, bytes: whole };
    else if (depth === UNPACK_LIMITS.depth) {
      throw new Problem('input', `${name} is packed more than ${depth} times over.`, 'Unpack it yourself.');
    } else if (format !== 'zip') {
      yield* open({ name, bytes: limited(format === 'gzip' ? gunzip(whole) : unzstd(whole)) }, depth + 1);
    } else {
      for await (const member of unzip(whole)) {
        const inner = { name: `${name}/${member.name}`, bytes: limited(member.bytes) };
        const isClutter = member.name.endsWith('/') || member.name.split('/').some(isHidden);
        if (!isClutter && isGameFile(member.name)) yield* open(inner, depth + 1);
        else {
          // Read to its end, so that it counts towards the limit.
          for await (const _ of inner.bytes);
          if (!isClutter) yield { name: inner.name };
        }
      }
    }
  }
  try {
    yield* open({ name: source.name, bytes: counted(source.bytes) }, 0);
  } catch (error) {
    throw unpackProblem(source.name, error);
  }
}
