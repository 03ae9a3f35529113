import { Problem } from '../problem.ts';
import { gunzip, unzstd } from './decompress.ts';
import { isGameFile, isHidden } from './file-names.ts';
import type { Input, Seekable } from './input.ts';
import { type Bytes, drained, firstBytes } from './streams.ts';
import { UNPACK_LIMITS } from './unpack-limits.ts';

/** A plain file, or one that could not be got out. */
export type Unpacked = Input | { name: string; problem: Problem };

const MAGIC_BYTES = 4;

function formatOf([a, b, c, d]: number[]): 'gzip' | 'zip' | 'zstd' | undefined {
  if (a === 0x1f && b === 0x8b) return 'gzip';
  if (a === 0x50 && b === 0x4b && c === 3 && d === 4) return 'zip';
  const isSkippableFrame = ((a ?? 0) & 0xf0) === 0x50 && b === 0x2a && c === 0x4d && d === 0x18;
  return isSkippableFrame || (a === 0x28 && b === 0xb5 && c === 0x2f && d === 0xfd) ? 'zstd' : undefined;
}

async function held(name: string, bytes: Bytes): Promise<Seekable> {
  const parts: Blob[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > UNPACK_LIMITS.heldBytes)
      throw new Problem({ code: 'archiveTooLargeToHold', name, bytes: UNPACK_LIMITS.heldBytes });
    parts.push(new Blob([new Uint8Array(chunk)]));
  }
  const whole = new Blob(parts);
  return { size, slice: (start, end) => drained(whole.slice(start, end).stream()) };
}

const isCutShort = (error: unknown): boolean => error instanceof Problem && error.notice.code === 'archiveCutShort';

/** Takes one input apart, and keeps all that comes of it within the limits. */
class Unpacker {
  readonly #input: Input;
  readonly #bytes = { arrived: 0, checked: 0, read: 0 };
  #isPastLimit = false;

  constructor(input: Input) {
    this.#input = input;
  }

  async *filesIn({ name, bytes, seekable }: Input, depth: number): AsyncGenerator<Unpacked> {
    if (!bytes) return yield { name };
    const source = depth === 0 ? this.#counted(bytes) : this.#limited(bytes, 'read');
    try {
      const [head, whole] = await firstBytes(source, MAGIC_BYTES);
      const format = formatOf(head);
      if (!format) return yield { name, bytes: whole };
      if (depth === UNPACK_LIMITS.depth) throw new Problem({ code: 'archiveTooDeep', name, limit: depth });
      if (format === 'zstd') return yield* this.filesIn({ name, bytes: unzstd(name, whole) }, depth + 1);
      const archive = seekable ?? (await held(name, whole));
      if (format === 'zip') return yield* this.#membersOf(name, archive, depth + 1);
      const content = this.#checked(() => gunzip(name, archive.slice(0, archive.size)));
      yield* this.filesIn({ name, bytes: content }, depth + 1);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      yield { name, problem: error };
    } finally {
      await source.return(undefined);
    }
  }

  async *#membersOf(name: string, zip: Seekable, depth: number): AsyncGenerator<Unpacked> {
    const { membersOf } = await import('./zip.ts');
    for await (const { path, open } of membersOf(name, zip)) {
      if (path.endsWith('/') || path.split('/').some(isHidden)) continue;
      yield* this.filesIn(
        { name: `${name}/${path}`, bytes: isGameFile(path) ? this.#checked(open) : undefined },
        depth,
      );
      if (this.#isPastLimit) return;
    }
  }

  /** A checksum comes last, so all is read once before any is given. What lies before a gzip's cut is still good. */
  async *#checked(open: () => Bytes): Bytes {
    try {
      for await (const _ of this.#limited(open(), 'checked'));
    } catch (error) {
      if (!isCutShort(error)) throw error;
    }
    yield* open();
  }

  async *#counted(bytes: Bytes): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytes) {
      this.#bytes.arrived += chunk.length;
      yield chunk;
    }
  }

  async *#limited(unpacked: Bytes, pass: 'checked' | 'read'): AsyncGenerator<Uint8Array> {
    const { freeBytes, ratio, bytes } = UNPACK_LIMITS;
    const { name, seekable } = this.#input;
    for await (const chunk of unpacked) {
      this.#bytes[pass] += chunk.length;
      const packed = seekable?.size ?? this.#bytes.arrived;
      this.#isPastLimit = this.#bytes[pass] > Math.min(bytes, Math.max(freeBytes, packed * ratio));
      if (this.#isPastLimit) throw new Problem({ code: 'archiveUnpacksTooFar', name, ratio, bytes });
      yield chunk;
    }
  }
}

/** The plain files in an input, whatever it is called. Read each before asking for the next. */
export const unpack = (input: Input): AsyncGenerator<Unpacked> => new Unpacker(input).filesIn(input, 0);
