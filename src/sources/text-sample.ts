import { Problem } from '../problem.ts';
import type { Bytes } from './streams.ts';

export interface Line {
  number: number;
  bytes: number[];
}

const [LF, CR, FIRST_HIGH_BYTE, FIRST_LEAD_BYTE] = [0x0a, 0x0d, 0x80, 0xc0];
/** A longer line is taken in parts, which end between UTF-8 characters. */
const LINE_BYTES = 1000;
const MOST_LINES = 1000;

/** A file's lines that are not just ASCII, each once. PGN has so little text that the first may be in its last game. */
export async function accentedLines(bytes: Bytes): Promise<Line[]> {
  const found = new Map<string, Line>();
  const line = new Uint8Array(2 * LINE_BYTES);
  let [length, number, previous, isAscii] = [0, 1, 0, true];

  function endLine() {
    const kept = isAscii ? [] : [...line.subarray(0, length), LF];
    if (!isAscii && !found.has(kept.join())) found.set(kept.join(), { number, bytes: kept });
    length = 0;
    isAscii = true;
  }
  function take(chunk: Uint8Array) {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index] ?? 0;
      if (byte === LF || byte === CR) {
        endLine();
        if (byte === CR || previous !== CR) number++;
      } else {
        const startsCharacter = byte < FIRST_HIGH_BYTE || byte >= FIRST_LEAD_BYTE;
        if (length >= (startsCharacter ? LINE_BYTES : line.length)) endLine();
        line[length++] = byte;
        if (byte >= FIRST_HIGH_BYTE) isAscii = false;
      }
      previous = byte;
    }
  }

  try {
    for await (const chunk of bytes) {
      take(chunk);
      if (found.size >= MOST_LINES) return [...found.values()].slice(0, MOST_LINES);
    }
    endLine();
  } catch (error) {
    // The reader meets the same fault, and tells of it after the games before it.
    if (!(error instanceof Problem)) throw error;
  }
  return [...found.values()];
}
