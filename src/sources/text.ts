// Bytes as text. A detector names a file's code page, and this decides whether to take its word or to ask the user.

import { decode } from '../decode.ts';
import type { Notice } from '../notices/notice.ts';
import type { Reading } from '../notices/text.ts';
import { normaliseText } from '../pgn/reader.ts';
import { Problem } from '../problem.ts';
import { ENCODINGS } from './encodings.ts';
import { type Bytes, headOf, inPieces, type NumberedLine, numberedLines } from './streams.ts';

/** With a `question`, the encoding is only a guess, and no game may be taken from the file. */
interface EncodingChoice {
  encoding: string;
  question?: Notice;
  note?: Notice;
}

const WESTERN = 'windows-1252';
const [PIECE_BYTES, HEAD_BYTES, SAMPLE_LINES] = [65_536, 2000, 1000];
const BYTE_ORDER_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
const PLAYER_NAME = /(?<=\[(?:White|Black) ")[^"\n]{1,40}/i;
const ACCENTED_PHRASE = /[^"{\n]{0,20}\P{ASCII}[^"}\n]{0,20}/u;
/** Hard spaces and signs such as ± among the moves are in no language, and would mislead the detector. */
const HAS_WORDS = /^\s*\[|[^\P{L}\p{ASCII}]/u;

/** Text with LF line ends and no byte-order marks. */
export async function* textOf(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  let endedOnReturn = false;
  for await (const chunk of inPieces(bytes, PIECE_BYTES)) {
    const piece = decoder.decode(chunk, { stream: true });
    if (piece === '') continue;
    yield normaliseText(endedOnReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
    endedOnReturn = piece.endsWith('\r');
  }
  yield decoder.decode();
}

/** The reader meets the same fault, and tells of it after the games before it. */
async function* untilFault(bytes: Bytes): Bytes {
  try {
    yield* inPieces(bytes, PIECE_BYTES);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
}

async function isUtf8(bytes: Bytes): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of bytes) decoder.decode(chunk, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** Windows-1252 has a character for every byte, so what was read in it can be read again in another encoding. */
const ALPHABET = decode(new Uint8Array([...Array(256).keys()]), WESTERN);
const bytesOf = (western: string): Uint8Array => Uint8Array.from(western, (character) => ALPHABET.indexOf(character));
const readAs = ({ text }: NumberedLine, encoding: string): string => decode(bytesOf(text), encoding);
const fits = (line: NumberedLine, encoding: string): boolean => !readAs(line, encoding).includes('\ufffd');

/** Of the lines that are not just ASCII, the first that is UTF-8, and a sample of the others. */
async function accentedLines(bytes: Bytes): Promise<{ utf8?: NumberedLine; others: NumberedLine[] }> {
  const others = new Map<string, NumberedLine>();
  let utf8: NumberedLine | undefined;
  for await (const line of numberedLines(textOf(bytes, WESTERN))) {
    if (!/\P{ASCII}/u.test(line.text) || others.has(line.text)) continue;
    if (fits(line, 'utf-8')) utf8 ??= line;
    else if (others.size < SAMPLE_LINES) others.set(line.text, line);
    // A picture or a film is not worth reading to its end.
    else if (line.text.includes('\0')) break;
  }
  return { utf8, others: [...others.values()] };
}

/** A player's name shows best what a choice means. */
const clearestOf = (lines: NumberedLine[]): NumberedLine | undefined =>
  lines.find(({ text }) => PLAYER_NAME.test(text)) ?? lines[0];

const phraseIn = (text: string): string =>
  (ACCENTED_PHRASE.exec(text) ?? PLAYER_NAME.exec(text) ?? /.{0,40}/u.exec(text))?.[0].trim() ?? '';

const readingOf = (line: NumberedLine, encoding: string): Reading => ({
  encoding,
  text: phraseIn(readAs(line, encoding)),
});

/** The guess, and then each other way in which the line makes text. */
function readingsOf(line: NumberedLine, guess: string): Reading[] {
  const all = [guess, ...Object.keys(ENCODINGS)].map((encoding) => readingOf(line, encoding));
  const isNew = (text: string, index: number) => all.findIndex((each) => each.text === text) === index;
  return all.filter(({ text }, index) => index === 0 || (isNew(text, index) && !/[\ufffd\x80-\x9f]/.test(text)));
}

async function chooseCodePage(name: string, bytes: Bytes, named?: string): Promise<EncodingChoice> {
  const { utf8, others } = await accentedLines(bytes);
  const worded = others.filter(({ text }) => HAS_WORDS.test(text));
  const { detect } = await import('./detector.ts');
  const detected = detect(bytesOf(worded.map(({ text }) => text).join(''))).toLowerCase();
  const doubted = clearestOf(worded.filter((line) => readAs(line, detected) !== line.text));
  const [line, guess] = doubted ? [doubted, detected] : [clearestOf(others), WESTERN];
  const encoding = named ?? guess;
  if (!line) return { encoding };
  if (named) {
    const misread = others.find((other) => !fits(other, named)) ?? utf8;
    if (misread)
      return { encoding, note: { code: 'partlyMisread', line: misread.number, ...readingOf(misread, named) } };
    if (readAs(line, named) === readAs(line, guess)) return { encoding };
  } else if (utf8 || doubted) {
    const asked = { name, line: line.number, readings: readingsOf(line, guess) };
    if (!utf8) return { encoding, question: { code: 'encodingUnsure', ...asked } };
    asked.readings.splice(1, 0, readingOf(line, 'utf-8'));
    return { encoding, question: { code: 'encodingsJoined', utf8Line: utf8.number, ...asked } };
  }
  return { encoding, note: { code: 'notUtf8', ...readingOf(line, encoding) } };
}

/** UTF-8, UTF-16 with a mark and Windows-1252 are read unasked. `named` is the user's word for all but the first two. */
export async function chooseEncoding(name: string, open: () => Bytes, named?: string): Promise<EncodingChoice> {
  const bytes = () => untilFault(open());
  const head = await headOf(bytes(), HEAD_BYTES);
  const declared = BYTE_ORDER_MARKS[head.slice(0, 2).join()] ?? named?.match(/^utf-16.*/)?.[0];
  if (declared) return { encoding: declared };
  // The detector does not know UTF-16, which has a zero in every ASCII character.
  const encoding = ['utf-16be', 'utf-16le'][head.indexOf(0)];
  if (encoding) {
    const readings = [{ encoding, text: phraseIn(normaliseText(decode(new Uint8Array(head), encoding))) }];
    return { encoding, question: { code: 'encodingUnsure', name, line: 0, readings } };
  }
  return (await isUtf8(bytes())) ? { encoding: 'utf-8' } : chooseCodePage(name, bytes(), named);
}
