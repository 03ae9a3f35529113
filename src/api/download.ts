import { breathe } from '../pause.ts';
import { type Bytes, peek, streamOf } from '../sources/streams.ts';

/** Other requests are served this often while a download is made. */
const STRETCH_MS = 10;

function asFile(name: string, body: ReadableStream, notes: readonly string[] = []): Response {
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(name)}`;
  return new Response(body, {
    headers: {
      'Content-Type': 'application/octet-stream',
      'Content-Disposition': disposition,
      ...(notes.length > 0 && { 'Pawnprint-Notes': encodeURIComponent(notes.join('\n')) }),
    },
  });
}

/** Made as it is sent, so that a file of any size fits in memory. `notes` say what it lacks. */
export function download(name: string, pieces: string[] | AsyncGenerator<string>, notes?: readonly string[]): Response {
  const [iterator, encoder] = [Array.isArray(pieces) ? pieces.values() : pieces, new TextEncoder()];
  let breathedAt = performance.now();
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        if (performance.now() - breathedAt > STRETCH_MS) {
          await breathe();
          breathedAt = performance.now();
        }
        const next = await iterator.next();
        if (next.done) controller.close();
        else controller.enqueue(encoder.encode(next.value));
      },
      cancel: async () => void (await iterator.return?.(undefined)),
    },
    // Nothing is begun for a reply that is never read, as one to HEAD is not.
    { highWaterMark: 0 },
  );
  return asFile(name, body, notes);
}

/** Its first piece is awaited, so that a failure to make it is a refusal and not a short file. */
export async function downloadBytes(name: string, bytes: Bytes): Promise<Response> {
  const [, whole] = await peek(bytes, 1);
  return asFile(name, streamOf(whole));
}
