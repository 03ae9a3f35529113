import {
  ERR_EOCDR_NOT_FOUND,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Reader,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf, Problem } from '../problem.ts';
import { archiveProblem } from './decompress.ts';
import type { Seekable } from './input.ts';
import { type Bytes, drained, streamOf } from './streams.ts';

interface Member {
  /** Its path inside the zip. */
  path: string;
  /** Each call reads it from the start. Damage is thrown only after the last byte. */
  open(): Bytes;
}

// Nothing is written to disk, so any path is harmless, and the checksums guard the content.
const OPTIONS = { checkCrc32: true, useWebWorkers: false, strictness: 'tolerant' } as const;

function readerOf(zip: Seekable): Reader<Seekable> {
  const readUint8Array = async (start: number, length: number) =>
    new Uint8Array(await new Response(streamOf(zip.slice(start, start + length))).arrayBuffer());
  return Object.assign(new Reader(zip), { size: zip.size, readUint8Array });
}

async function* contentOf(name: string, entry: FileEntry): Bytes {
  if (entry.encrypted) throw new Problem({ code: 'archiveLocked', name });
  let fail: (error: unknown) => void = () => {};
  const { readable, writable } = new TransformStream({
    start(controller) {
      fail = (error) => controller.error(error);
    },
  });
  const written = entry.getData(writable).catch(fail);
  try {
    yield* drained(readable);
    await written;
  } catch (error) {
    if (messageOf(error) === ERR_UNSUPPORTED_COMPRESSION) throw new Problem({ code: 'archiveMethodUnknown', name });
    throw archiveProblem(name, error);
  }
}

export async function* membersOf(name: string, zip: Seekable): AsyncGenerator<Member> {
  const entries = await new ZipReader(readerOf(zip), OPTIONS).getEntries().catch((error: unknown) => {
    if (messageOf(error) === ERR_EOCDR_NOT_FOUND) return [];
    throw archiveProblem(name, error);
  });
  // A list without the first member is that of a zip stored inside this one, whose own list is lost.
  if (!entries.some(({ offset }) => offset === 0)) throw new Problem({ code: 'archiveCutShort', name });
  for (const entry of entries) {
    if (!entry.directory) yield { path: entry.filename, open: () => contentOf(`${name}/${entry.filename}`, entry) };
  }
}
