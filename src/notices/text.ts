import { failure, note } from './words.ts';

/** One name or phrase of a file, as an encoding reads it. */
export interface Reading {
  encoding: string;
  text: string;
}

/** The likeliest reading is first. */
type Question = { name: string; readings: Reading[] };
type Joined = { line: number; utf8Line: number };

const SHOWN_READINGS = 3;

const listed = (readings: Reading[]): string =>
  readings
    .slice(0, SHOWN_READINGS)
    .map(({ encoding, text }) => `"${text}" in ${encoding}`)
    .join(', or ');

/** About turning a file's bytes into text. */
export const TEXT_NOTICES = {
  encodingUnsure: ({ name, line, readings }: Question & { line: number }) =>
    failure(
      'input',
      `${name} was not read, because its text encoding is not certain. ${line > 0 ? `Line ${line}` : 'It'} has ${listed(readings)}.`,
      'Choose the encoding that reads it rightly.',
    ),
  encodingsJoined: ({ name, line, utf8Line, readings }: Question & Joined) =>
    failure(
      'input',
      `${name} was not read, because it joins two text encodings. Line ${utf8Line} is UTF-8, and line ${line} is not: it has ${listed(readings.slice(0, 1))}.`,
      'No one encoding reads it all: save its parts as separate files, and give those.',
    ),
  notUtf8: ({ encoding, text }: Reading) =>
    note(`It is not UTF-8, and was read as ${encoding}: "${text}".`, 'If that is wrong, choose another encoding.'),
  unknownEncoding: ({ encoding }: { encoding: string }) =>
    failure('input', `"${encoding}" is not a known encoding.`, 'Give a name such as windows-1251 or utf-8.'),
  partlyMisread: ({ encoding, line, text }: Reading & { line: number }) =>
    note(
      `Line ${line} is not in ${encoding}, and was read as "${text}".`,
      'Check its encoding. If it joins two, save its parts as separate files, and give those.',
    ),
};
