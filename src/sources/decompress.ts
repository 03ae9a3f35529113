import { messageOf, Problem } from '../problem.ts';
import { type Bytes, drained, inPieces, streamOf } from './streams.ts';

/** Small feeds keep one step from making gigabytes, and Node's `DecompressionStream` from queueing as much. */
const FEED_BYTES = 1024;

/** How zlib and fzstd tell of a missing end, and zlib of other data after a whole and checked gzip. */
const ENDS_BADLY = /^(?:unexpected (?:end of file|EOF)|incorrect header check)$/;

export function archiveProblem(name: string, error: unknown): Problem {
  if (error instanceof Problem) return error;
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const isCut = ENDS_BADLY.test(messageOf(cause));
  return new Problem(
    isCut ? { code: 'archiveCutShort', name } : { code: 'archiveDamaged', name, detail: messageOf(cause) },
  );
}

export async function* inflate(name: string, bytes: Bytes, format: 'gzip' | 'deflate-raw'): Bytes {
  try {
    yield* drained(streamOf(inPieces(bytes, FEED_BYTES)).pipeThrough(new DecompressionStream(format)));
  } catch (error) {
    throw archiveProblem(name, error);
  }
}

/** The library passes over a frame's checksum, so only damage that breaks the format is noticed. */
export async function* unzstd(name: string, bytes: Bytes): Bytes {
  const { Decompress } = await import('fzstd');
  const made: Uint8Array[] = [];
  const stream = new Decompress((chunk) => made.push(chunk.slice()));
  const unpacked = (feed: Uint8Array, isLast: boolean) => {
    try {
      stream.push(feed, isLast);
      return made.splice(0);
    } catch (error) {
      throw archiveProblem(name, error);
    }
  };
  for await (const feed of inPieces(bytes, FEED_BYTES)) yield* unpacked(feed, false);
  yield* unpacked(new Uint8Array(), true);
}
