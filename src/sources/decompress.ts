import { messageOf, Problem } from '../problem.ts';
import { type Bytes, inPieces } from './streams.ts';

/** Small feeds keep one step of a decompressor from making gigabytes. */
const FEED_BYTES = 1024;

/** How pako and fzstd tell of a missing end, and pako of other data after a whole and checked gzip. */
const ENDS_BADLY = ['buffer error', 'unexpected EOF', 'incorrect header check'];

export function archiveProblem(name: string, error: unknown): Problem {
  if (error instanceof Problem) return error;
  const detail = messageOf(error);
  return new Problem(
    ENDS_BADLY.includes(detail) ? { code: 'archiveCutShort', name } : { code: 'archiveDamaged', name, detail },
  );
}

/** `push` adds what it unpacks to `made`. */
async function* fed(name: string, bytes: Bytes, made: Uint8Array[], push: (feed: Uint8Array, isLast: boolean) => void) {
  function* step(feed: Uint8Array, isLast: boolean) {
    try {
      push(feed, isLast);
    } catch (error) {
      throw archiveProblem(name, error);
    } finally {
      yield* made.splice(0);
    }
  }
  for await (const feed of inPieces(bytes, FEED_BYTES)) yield* step(feed, false);
  yield* step(new Uint8Array(), true);
}

/** Not `DecompressionStream`: in browsers and newer Node it refuses gzips that are joined, or padded with zeros. */
export async function* gunzip(name: string, bytes: Bytes): Bytes {
  const { Inflate } = await import('pako');
  const made: Uint8Array[] = [];
  const start = () =>
    Object.assign(new Inflate({ chunkSize: 16 * FEED_BYTES }), {
      onData: (chunk: Uint8Array) => made.push(chunk),
    });
  let stream = start();
  yield* fed(name, bytes, made, (feed, isLast) => {
    // pako goes on to the next of several joined gzips only within one feed.
    if (stream.ended && feed[0]) stream = start();
    if (!stream.push(feed, isLast)) throw new Error(stream.msg);
  });
}

/** fzstd passes over a frame's checksum, so only damage that breaks the format is noticed. */
export async function* unzstd(name: string, bytes: Bytes): Bytes {
  const { Decompress } = await import('fzstd');
  const made: Uint8Array[] = [];
  const stream = new Decompress((chunk) => made.push(chunk.slice()));
  yield* fed(name, bytes, made, (feed, isLast) => stream.push(feed, isLast));
}
