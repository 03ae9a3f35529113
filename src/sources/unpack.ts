import { Problem } from '../problem.ts';
import { CutShort, gunzip, unzstd } from './decompress.ts';
import { type Input, isGameFile, isHidden, type Seekable } from './input.ts';
import { type Bytes, drained, headOf } from './streams.ts';

/**
 * PGN packs about 8 to 1. Whatever unpacks to less than `freeBytes` passes at any ratio. `heldBytes` is for what
 * must wait in memory to be read twice: a stream, or a zip inside another archive.
 */
const UNPACK_LIMITS = { freeBytes: 100e6, ratio: 100, bytes: 16e9, depth: 3, heldBytes: 1.1e9 } as const;

/** Each call reads from the start. */
type Open = () => Bytes;

/** A plain file, one that is passed over for its name, or one that could not be got out. */
type Unpacked = { name: string; open?: Open } | { name: string; problem: Problem };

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

async function* orFault(name: string, files: AsyncGenerator<Unpacked>): AsyncGenerator<Unpacked> {
  try {
    yield* files;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    yield { name, problem: error };
  }
}

/** Takes one input apart, and keeps all that comes of it within the limits. */
class Unpacker {
  readonly #name: string;
  #room: number;

  constructor(name: string, size: number) {
    const { freeBytes, ratio, bytes } = UNPACK_LIMITS;
    this.#name = name;
    this.#room = Math.min(bytes, Math.max(freeBytes, size * ratio));
  }

  async *filesIn(name: string, open: Open, depth: number, seekable?: Seekable): AsyncGenerator<Unpacked> {
    if (depth > 0) await this.#check(open());
    const format = formatOf(await headOf(open(), MAGIC_BYTES));
    if (!format) return yield { name, open };
    if (depth === UNPACK_LIMITS.depth) throw new Problem({ code: 'archiveTooDeep', name, limit: depth });
    if (format === 'zip') return yield* this.#membersOf(name, seekable ?? (await held(name, open())), depth + 1);
    yield* this.filesIn(name, () => (format === 'gzip' ? gunzip : unzstd)(name, open()), depth + 1);
  }

  async *#membersOf(name: string, zip: Seekable, depth: number): AsyncGenerator<Unpacked> {
    const { unzip } = await import('./zip.ts');
    for await (const { path, open } of unzip(name, zip)) {
      if (path.endsWith('/') || path.split('/').some(isHidden)) continue;
      const member = `${name}/${path}`;
      yield* isGameFile(path) ? orFault(member, this.filesIn(member, open, depth)) : [{ name: member }];
      if (this.#room < 0) return;
    }
  }

  /** A checksum comes last, so all is read once before any is given. What lies before a gzip's cut is still good. */
  async #check(unpacked: Bytes): Promise<void> {
    const { ratio, bytes } = UNPACK_LIMITS;
    try {
      for await (const chunk of unpacked) {
        this.#room -= chunk.length;
        if (this.#room < 0) throw new Problem({ code: 'archiveUnpacksTooFar', name: this.#name, ratio, bytes });
      }
    } catch (error) {
      if (!(error instanceof CutShort)) throw error;
    }
  }
}

async function* filesOf({ name, bytes, seekable }: Input): AsyncGenerator<Unpacked> {
  if (!bytes) return yield { name };
  const whole = seekable ?? (await held(name, bytes));
  yield* new Unpacker(name, whole.size).filesIn(name, () => whole.slice(0, whole.size), 0, whole);
}

/** The plain files in an input, whatever it is called. */
export const unpack = (input: Input): AsyncGenerator<Unpacked> => orFault(input.name, filesOf(input));
