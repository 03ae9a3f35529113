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

export interface Member {
  /** Its path inside the zip. */
  path: string;
  /** Each call reads it from the start. Damage is thrown only after the last byte. */
  open(): Bytes;
}

// Nothing is written to disk, so any path is harmless.
const OPTIONS = { checkCrc32: true, useWebWorkers: false, filenameValidation: 'tolerant' } as const;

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
  try {
    for await (const entry of new ZipReader(readerOf(zip), OPTIONS).getEntriesGenerator()) {
      if (!entry.directory) yield { path: entry.filename, open: () => contentOf(`${name}/${entry.filename}`, entry) };
    }
  } catch (error) {
    if (messageOf(error) !== ERR_EOCDR_NOT_FOUND) throw archiveProblem(name, error);
    const { membersBeforeCut } = await import('./cut-zip.ts');
    yield* membersBeforeCut(name, zip);
  }
}
