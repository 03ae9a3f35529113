const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const WINDOWS_1252 = new TextDecoder('windows-1252');
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];
const SNIFFED_BYTES = 4;

export function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

function utf16Order([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

// Decided line by line, because collections are often joined from files in both encodings.
function decodeLines(bytes: Uint8Array): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    const isBreak = (byte: number) => byte === LINE_FEED || byte === CARRIAGE_RETURN;
    const middle = bytes.length >> 1;
    const before = bytes.subarray(0, middle).findLastIndex(isBreak);
    const after = bytes.subarray(middle, -1).findIndex(isBreak);
    // Without `stream`, some Node versions read Windows-1252 as Latin-1 and lose its quotes and dashes.
    if (before < 0 && after < 0) return WINDOWS_1252.decode(bytes, { stream: true });
    const cut = (before >= 0 ? before : middle + after) + 1;
    return decodeLines(bytes.subarray(0, cut)) + decodeLines(bytes.subarray(cut));
  }
}

/** Where to cut so that no UTF-8 character is split between two chunks. */
function lastWholeCharacterEnd(bytes: Uint8Array): number {
  const tail = bytes.subarray(-3);
  const lead = tail.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  return (tail[lead] ?? 0) >= 0xc0 ? bytes.length - tail.length + lead : bytes.length;
}

async function* decodeAsSaved(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let held: Uint8Array = new Uint8Array();
  let utf16: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of chunks) {
    held = joinBytes(held, chunk);
    if (utf16 === undefined) {
      if (held.length < SNIFFED_BYTES) continue;
      const order = utf16Order(held);
      utf16 = order ? new TextDecoder(order) : null;
    }
    const cut = utf16 ? held.length : lastWholeCharacterEnd(held);
    yield utf16 ? utf16.decode(held, { stream: true }) : decodeLines(held.subarray(0, cut));
    held = held.subarray(cut);
  }
  yield utf16 ? utf16.decode() : decodeLines(held);
}

/** Bytes in UTF-8, UTF-16 or Windows-1252 become text with LF line ends and no byte-order marks. */
export async function* decodeText(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let endedOnReturn = false;
  for await (const piece of decodeAsSaved(chunks)) {
    if (piece === '') continue;
    yield normaliseText(endedOnReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
    endedOnReturn = piece.endsWith('\r');
  }
}

export const normaliseText = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '');
