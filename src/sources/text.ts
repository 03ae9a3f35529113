/// <reference path="./encoding-detect.d.ts" />
import detector from 'encoding-japanese/src/encoding-detect.js';
import type { Notice } from '../notices/notice.ts';
import { normaliseText } from '../pgn/reader.ts';
import { type Bytes, firstBytes, inPieces } from './streams.ts';

const PIECE_BYTES = 65_536;
/** A byte-order mark, or two characters. */
const UTF16_SIGN_BYTES = 4;
const WESTERN = 'windows-1252';
const [SPACE, FIRST_LEAD_BYTE] = [0x20, 0xc0];

function utf16Of(head: number[]): string | undefined {
  if (detector.isUTF16LE(head)) return 'utf-16le';
  return detector.isUTF16BE(head) ? 'utf-16be' : undefined;
}

/** Never cut inside a UTF-8 character. */
async function* inWholeCharacters(bytes: Bytes): Bytes {
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of bytes) {
    const joined = new Uint8Array(held.length + chunk.length);
    joined.set(held);
    joined.set(chunk, held.length);
    const tail = joined.subarray(-3);
    const lead = tail.findLastIndex((byte) => byte >= FIRST_LEAD_BYTE);
    held = tail.subarray(lead < 0 ? tail.length : lead);
    yield joined.subarray(0, joined.length - held.length);
  }
  yield held;
}

/** Lines, and between them the control characters, which the detector does not take as part of UTF-8. */
function* linesOf(piece: Uint8Array): Generator<Uint8Array> {
  const isControl = (index: number) => (piece[index] ?? 0) < SPACE;
  for (let start = 0, end = 1; start < piece.length; start = end++) {
    while (end < piece.length && isControl(end) === isControl(start)) end++;
    yield piece.subarray(start, end);
  }
}

/**
 * What is not UTF-8 is in the code page named, from there on. Without one it is Western, and taken line by line,
 * because collections are often joined from files in both.
 */
async function* decodePieces(
  bytes: Bytes,
  codePage: string | undefined,
  onWestern: () => void,
): AsyncGenerator<string> {
  const [utf8, other] = [new TextDecoder('utf-8'), new TextDecoder(codePage ?? WESTERN)];
  // Without `stream`, some Node versions read Windows-1252 as Latin-1 and lose its quotes and dashes.
  const decodeOther = (part: Uint8Array) => other.decode(part, { stream: true });
  const decodeLine = (line: Uint8Array) => {
    if ((line[0] ?? 0) < SPACE || detector.isUTF8(line)) return utf8.decode(line);
    onWestern();
    return decodeOther(line);
  };
  let isUtf8 = true;
  for await (const piece of inWholeCharacters(bytes)) {
    isUtf8 = (isUtf8 || !codePage) && detector.isUTF8(piece);
    if (isUtf8) yield utf8.decode(piece);
    else yield codePage ? decodeOther(piece) : Array.from(linesOf(piece), decodeLine).join('');
  }
  yield other.decode();
}

export async function* decodeAs(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/**
 * Text with LF line ends and no byte-order marks. UTF-8 and UTF-16 are known by themselves.
 * What the user should know is added to `notices` as it is found.
 */
export async function* textOf(bytes: Bytes, named: string | undefined, notices: Notice[]): AsyncGenerator<string> {
  const note = (code: 'notUtf8' | 'lostCharacters', encoding: string) => {
    if (!notices.some((told) => told.code === code)) notices.push({ code, encoding });
  };
  const [head, whole] = await firstBytes(inPieces(bytes, PIECE_BYTES), UTF16_SIGN_BYTES);
  const utf16 = utf16Of(head);
  const encoding = utf16 ?? named;
  if (utf16 && utf16 !== named) note('notUtf8', utf16);
  let endedOnReturn = false;
  for await (const piece of utf16
    ? decodeAs(whole, utf16)
    : decodePieces(whole, named, () => note('notUtf8', WESTERN))) {
    if (piece === '') continue;
    if (encoding && piece.includes('\ufffd')) note('lostCharacters', encoding);
    yield normaliseText(endedOnReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
    endedOnReturn = piece.endsWith('\r');
  }
}
