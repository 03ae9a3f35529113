import { Unzip, UnzipPassThrough } from 'fflate';
import { Problem } from '../problem.ts';
import { inflate } from './decompress.ts';
import type { Seekable } from './input.ts';
import { type Bytes, inPieces } from './streams.ts';
import { UNPACK_LIMITS } from './unpack-limits.ts';
import type { Member } from './zip.ts';

const DEFLATED = 8;
const SCANNED_BYTES = 16_384;

/** Leaves a member packed until it is wanted. */
class LeftDeflated extends UnzipPassThrough {
  static override compression = DEFLATED;
}

/** What can be saved of a zip that has lost its end, and with it the list of members that zip.js reads. */
export async function* membersBeforeCut(name: string, zip: Seekable): AsyncGenerator<Member> {
  const cutShort = new Problem({ code: 'archiveCutShort', name });
  if (zip.size > UNPACK_LIMITS.heldBytes) throw cutShort;
  const members: Member[] = [];
  const scanner = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    let isWhole = false;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      chunks.push(chunk);
      isWhole = isLast;
    };
    async function* open(): Bytes {
      const packed = inPieces(chunks, SCANNED_BYTES);
      yield* file.compression === DEFLATED ? inflate(name, packed, 'deflate-raw') : packed;
      if (!isWhole) throw cutShort;
    }
    file.start();
    members.push({ path: file.name, open });
  });
  scanner.register(LeftDeflated);
  try {
    for await (const feed of inPieces(zip.slice(0, zip.size), SCANNED_BYTES)) scanner.push(feed);
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  yield* members;
  throw cutShort;
}
