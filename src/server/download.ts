import { setImmediate as breathe } from 'node:timers/promises';

/** Sent a piece at a time, with other requests served in between. */
export function download(name: string, pieces: Iterable<string>): Response {
  const iterator = pieces[Symbol.iterator]();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      await breathe();
      const next = iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(Buffer.from(next.value));
    },
  });
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(name)}`;
  return new Response(body, {
    headers: { 'Content-Type': 'application/octet-stream', 'Content-Disposition': disposition },
  });
}
