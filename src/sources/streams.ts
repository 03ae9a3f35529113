import { PGN_LIMITS } from '../pgn/limits.ts';

export type Bytes = AsyncIterable<Uint8Array>;

export interface NumberedLine {
  number: number;
  text: string;
}

/** Not every browser can iterate a stream. The stream is left open, for its owner to close. */
export async function* chunksOf(stream: ReadableStream<Uint8Array>): Bytes {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.releaseLock();
  }
}

/** As `chunksOf`, and stops whatever feeds the stream if it is left early. */
export async function* drained(stream: ReadableStream<Uint8Array>): Bytes {
  try {
    yield* chunksOf(stream);
  } finally {
    stream.cancel().catch(() => {});
  }
}

export function streamOf(bytes: Bytes): ReadableStream {
  const chunks = bytes[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: async () => void (await chunks.return?.()),
  });
}

export async function* inPieces(bytes: Bytes, size: number): Bytes {
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += size) yield chunk.subarray(start, start + size);
  }
}

/** Each with its line feed. One that is longer than any game comes in parts, so that it is never held whole. */
export async function* numberedLines(pieces: AsyncIterable<string>): AsyncGenerator<NumberedLine> {
  let [number, text] = [1, ''];
  for await (const piece of pieces) {
    for (const [part] of piece.matchAll(/[^\n]+\n?|\n/g)) {
      text += part;
      if (part.endsWith('\n')) yield { number: number++, text };
      else if (text.length > PGN_LIMITS.gameCharacters) yield { number, text };
      else continue;
      text = '';
    }
  }
  if (text) yield { number, text };
}

/** The pieces that make up at least `length`, if there is so much, and then everything again from the start. */
export async function peek<Piece extends { length: number }>(
  pieces: AsyncIterable<Piece>,
  length: number,
): Promise<[Piece[], AsyncIterable<Piece>]> {
  const iterator = pieces[Symbol.asyncIterator]();
  const head: Piece[] = [];
  for (let wanted = length; wanted > 0; ) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    wanted -= next.value.length;
  }
  async function* whole() {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}

export async function firstBytes(bytes: Bytes, length: number): Promise<[number[], Bytes]> {
  const [head, whole] = await peek(bytes, length);
  return [head.flatMap((chunk) => [...chunk.subarray(0, length)]).slice(0, length), whole];
}

/** As `firstBytes`, for what can be opened again. */
export async function headOf(bytes: Bytes, length: number): Promise<number[]> {
  const head: number[] = [];
  for await (const chunk of bytes) if (head.push(...chunk.subarray(0, length - head.length)) === length) break;
  return head;
}
