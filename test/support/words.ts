// Ways to check what a text says and not how. The sentences themselves are in test/wording.txt.
import { expect } from 'vitest';
import { wordsFor } from '../../src/notices/notice.ts';

/** For `toThrow`. */
export const problem = (code, fields) =>
  expect.objectContaining({ notice: expect.objectContaining({ code, ...fields }) });

/** A notice's first sentence, which is the same on every face. */
export const causeOf = (code, fields) => wordsFor({ code, ...fields }, {}).cause;

/** Matches a text that has this notice in it. */
export const saying = (code, fields) => expect.stringContaining(causeOf(code, fields));

const MOVE = /\b(?:[KQRBN][a-h1-8]?x?|[a-h]x)?[a-h][1-8](?:=[QRBN])?[+#]?|O-O(?:-O)?/g;

/** The moves and squares that a text names, sorted. */
export const movesIn = (text) => [...new Set(text.match(MOVE))].sort().join(' ');

/** Its numbers, in order, but for those of moves and squares. */
export const figuresIn = (text) =>
  (
    text
      .replace(MOVE, '@')
      .replace(/\d+\.+@/g, '')
      .match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []
  ).map((figure) => Number(figure.replaceAll(',', '')));

export const SECOND_PERSON = /\byour?\b/i;

/** The texts anywhere in some data that have two words in a row. */
export const sentencesIn = (value) =>
  typeof value === 'string'
    ? [value].filter((text) => /[a-z]{2} [a-z]{2}/i.test(text) && !/^\S+\/\S+ [wb] /.test(text))
    : Object.values(value ?? {}).flatMap(sentencesIn);
