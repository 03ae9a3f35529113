import { Unzip, UnzipPassThrough } from 'fflate';
import { Problem } from '../problem.ts';
import { inflate } from './decompress.ts';
import type { Seekable } from './input.ts';
import { type Bytes, inPieces } from './streams.ts';
import { UNPACK_LIMITS } from './unpack-limits.ts';

export interface Member {
  /** Its path inside the zip. */
  path: string;
  /** Each call reads it from the start. Damage is thrown only after the last byte. */
  open(): Bytes;
}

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
  let isCutMemberRead = false;
  const scanner = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    let isWhole = false;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      chunks.push(chunk);
      isWhole = isLast;
    };
    async function* open(): Bytes {
      isCutMemberRead ||= !isWhole;
      const packed = inPieces(chunks, SCANNED_BYTES);
      yield* file.compression === DEFLATED ? inflate(name, packed, 'raw') : packed;
      if (!isWhole) throw cutShort;
    }
    file.start();
    members.push({ path: file.name, open });
  });
  scanner.register(LeftDeflated);
  try {
    for await (const feed of inPieces(zip.slice(0, zip.size), SCANNED_BYTES)) scanner.push(feed);
  } catch (error) {
    // Any other fault ends the members that can be saved, as the cut does.
    if (error instanceof Problem) throw error;
  }
  yield* members;
  if (!isCutMemberRead) throw cutShort;
}
