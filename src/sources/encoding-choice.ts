// The detector names a file's code page. This only decides whether to take its word, or to ask the user.

import { decode } from '../decode.ts';
import type { Notice } from '../notices/notice.ts';
import type { Reading } from '../notices/text.ts';
import { ENCODINGS } from './encodings.ts';
import { type Bytes, headOf } from './streams.ts';
import { accentedLines, type Line } from './text-sample.ts';

/** With a `question`, the encoding is only a guess, and no game may be taken from the file. */
export interface EncodingChoice {
  encoding: string;
  question?: Notice;
  note?: Notice;
}

const WESTERN = 'windows-1252';
const [HEAD_BYTES, SHOWN_CHARACTERS] = [2000, 40];
const PLAYER_TAG = /\[(?:White|Black) +"([^"\n]*)/i;
const BYTE_ORDER_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

const decoded = ({ bytes }: Line, encoding: string): string => decode(new Uint8Array(bytes), encoding);

const isText = (text: string): boolean => !/[\ufffd\x80-\x9f]/.test(text);

/** The name or the phrase in which encodings differ. */
function readingOf(line: Line, encoding: string): Reading {
  const text = decoded(line, encoding);
  const part = /"([^"\n]*[^\0-~][^"\n]*)"/.exec(text) ?? /([^\s{]*[^\0-~][^}\n]*)/.exec(text) ?? PLAYER_TAG.exec(text);
  return { encoding, text: (part?.[1] ?? text).trim().slice(0, SHOWN_CHARACTERS) };
}

/** The guess, and then each other way in which the line makes text. */
function readingsOf(line: Line, guess: string): Reading[] {
  const all = [guess, ...Object.keys(ENCODINGS)].map((encoding) => readingOf(line, encoding));
  return all.filter(
    ({ text }, index) => index === 0 || (isText(text) && all.findIndex((each) => each.text === text) === index),
  );
}

/** A player's name shows best what a choice means. */
const clearestOf = (lines: Line[]): Line | undefined =>
  lines.find((line) => PLAYER_TAG.test(decoded(line, WESTERN))) ?? lines[0];

/** Hard spaces and signs such as ± among the moves are in no language, and would only mislead the detector. */
const hasWords = (line: Line): boolean => /^\s*\[|[^\P{L}\p{ASCII}]/u.test(decoded(line, WESTERN));

const fits = (line: Line, encoding: string): boolean => !decoded(line, encoding).includes('\ufffd');

/** UTF-8, UTF-16 with a mark and Windows-1252 are read unasked. `named` is the user's word for all but the first two. */
export async function chooseEncoding(name: string, open: () => Bytes, named?: string): Promise<EncodingChoice> {
  const head = await headOf(open(), HEAD_BYTES);
  const declared = BYTE_ORDER_MARKS[head.slice(0, 2).join()] ?? named?.match(/^utf-16.*/)?.[0];
  if (declared) return { encoding: declared };
  const unmarked = ['utf-16be', 'utf-16le'][head.indexOf(0)];
  if (unmarked) {
    const readings = [readingOf({ number: 1, bytes: head }, unmarked)];
    return { encoding: unmarked, question: { code: 'encodingUnsure', name, line: 0, readings } };
  }

  const lines = await accentedLines(open());
  const [utf8, others] = [lines.find((line) => fits(line, 'utf-8')), lines.filter((line) => !fits(line, 'utf-8'))];
  const first = clearestOf(others);
  if (!first) return { encoding: 'utf-8' };
  const { detect } = await import('./detector.ts');
  const worded = others.filter(hasWords);
  const guess = detect(new Uint8Array(worded.flatMap(({ bytes }) => bytes))).toLowerCase();
  const doubted = clearestOf(worded.filter((line) => decoded(line, guess) !== decoded(line, WESTERN)));
  const [line, likeliest] = doubted ? [doubted, guess] : [first, WESTERN];
  const encoding = named ?? likeliest;
  if (named) {
    if (!others.every((other) => fits(other, named))) return { encoding, note: { code: 'lostCharacters', encoding } };
    if (utf8) return { encoding, note: { code: 'partlyMisread', line: utf8.number, ...readingOf(utf8, named) } };
    if (decoded(line, named) === decoded(line, likeliest)) return { encoding };
  } else if (utf8 || doubted) {
    const asked = { name, line: line.number, readings: readingsOf(line, likeliest) };
    if (!utf8) return { encoding, question: { code: 'encodingUnsure', ...asked } };
    asked.readings.splice(1, 0, readingOf(line, 'utf-8'));
    return { encoding, question: { code: 'encodingsJoined', utf8Line: utf8.number, ...asked } };
  }
  return { encoding, note: { code: 'notUtf8', ...readingOf(line, encoding) } };
}
