import { Reader, type FileEntry as ZipEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Problem } from '../problem.ts';
import { damaged } from './decompress.ts';
import type { Seekable } from './input.ts';
import { type Bytes, drained, streamOf } from './streams.ts';

// Nothing is written to disk, so any path is harmless, and the checksums guard the content.
const OPTIONS = { checkCrc32: true, useWebWorkers: false, strictness: 'tolerant' } as const;
const METHODS = { stored: 0, deflated: 8 };

async function* contentOf(name: string, entry: ZipEntry): Bytes {
  if (entry.encrypted) throw new Problem({ code: 'archiveLocked', name });
  if (!Object.values(METHODS).includes(entry.compressionMethod))
    throw new Problem({ code: 'archiveMethodUnknown', name });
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
    throw damaged(name, error);
  }
}

/** Each call of `open` reads a member from the start. Damage is thrown only after its last byte. */
export async function* unzip(name: string, zip: Seekable): AsyncGenerator<{ path: string; open(): Bytes }> {
  const readUint8Array = async (start: number, length: number) =>
    new Uint8Array(await new Response(streamOf(zip.slice(start, start + length))).arrayBuffer());
  const reader = Object.assign(new Reader(zip), { size: zip.size, readUint8Array });
  const entries = await new ZipReader(reader, OPTIONS).getEntries().catch((error: unknown) => {
    throw damaged(name, error);
  });
  // A list without the first member is that of a zip stored inside this one, whose own list is lost.
  if (!entries.some(({ offset }) => offset === 0)) throw damaged(name);
  for (const entry of entries) {
    if (!entry.directory) yield { path: entry.filename, open: () => contentOf(`${name}/${entry.filename}`, entry) };
  }
}
