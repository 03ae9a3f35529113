import { Problem } from '../problem.ts';
import { type Bytes, inPieces } from './streams.ts';

/** Small feeds keep one step of a decompressor from making gigabytes. */
const FEED_BYTES = 1024;

/** A problem of the stream that brings the archive stays that problem. */
export const damaged = (name: string, error?: unknown): Problem =>
  error instanceof Problem ? error : new Problem({ code: 'archiveDamaged', name });

/** Damage that leaves all before it good. */
export class CutShort extends Problem {}

/** Not `DecompressionStream`: in browsers and newer Node it refuses gzips that are joined, or padded with zeros. */
export async function* gunzip(name: string, bytes: Bytes): Bytes {
  const { Inflate } = await import('pako');
  const made: Uint8Array[] = [];
  const start = () =>
    Object.assign(new Inflate({ chunkSize: 16 * FEED_BYTES }), {
      onData: (chunk: Uint8Array) => made.push(chunk),
    });
  let stream = start();
  for await (const feed of inPieces(bytes, FEED_BYTES)) {
    // pako goes on to the next of several joined gzips only within one feed.
    if (stream.ended && feed[0]) stream = start();
    if (!stream.push(feed, false)) throw damaged(name);
    yield* made.splice(0);
  }
  const isWhole = stream.push(new Uint8Array(), true);
  yield* made;
  if (!isWhole) throw new CutShort({ code: 'archiveDamaged', name });
}

export async function* unzstd(name: string, bytes: Bytes): Bytes {
  const decoder = new (await import('zstddec/stream')).ZSTDDecoder();
  await decoder.init();
  // The decoder cannot wait for its input, so one feed is always kept ready.
  let ready: Uint8Array | undefined;
  const made = decoder.decodeStreaming(
    (function* () {
      for (let feed = ready; feed; feed = ready) {
        ready = undefined;
        yield feed;
      }
    })(),
  );
  /** On damage it throws nothing, and steps on the spot. A sound step takes a byte or gives one. */
  function* until(isEnough: () => boolean) {
    for (let idle = 0; !isEnough(); ) {
      const step = made.next();
      if (step.done) return;
      if (step.value.length > 0) yield step.value;
      else if (++idle > FEED_BYTES + 1) throw damaged(name);
    }
  }
  try {
    for await (ready of inPieces(bytes, FEED_BYTES)) yield* until(() => !ready);
    yield* until(() => false);
  } catch (error) {
    throw damaged(name, error);
  } finally {
    // It frees its memory only at the end of its input, which it then finds cut short.
    ready = undefined;
    try {
      for (const _ of until(() => false));
    } catch {}
  }
}
