// Two records of one game, of which one was read in the wrong code page.

import { LRUCache } from 'lru-cache';
import type { Game } from '../chess/game.ts';
import { decode } from '../decode.ts';
import { readAgain } from './game.ts';

/** Text that was misread in one of these still has every byte. */
const ONE_BYTE_PAGES = [
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258].map((page) => `windows-${page}`),
  ...['iso-8859-2', 'iso-8859-5', 'koi8-r', 'koi8-u', 'ibm866', 'macintosh'],
];
const PAGES = [...ONE_BYTE_PAGES, 'utf-8', 'gb18030', 'big5', 'shift_jis', 'euc-kr'];

const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const alphabets = new LRUCache<string, string>({
  max: ONE_BYTE_PAGES.length,
  memoMethod: (page) => decode(EVERY_BYTE, page),
});

/** What a word that was read in one page would be in each of the others. */
function readingsOf(word: string): string[] {
  return ONE_BYTE_PAGES.flatMap((page) => {
    const letters = alphabets.memo(page);
    const bytes = [...word].map((letter) => letters.indexOf(letter));
    return bytes.includes(-1) ? [] : PAGES.map((other) => decode(Uint8Array.from(bytes), other));
  });
}

const WORD = /[^\s"{}]+/g;
const NOT_ASCII = /[^\p{ASCII}]/u;
/** Misread, a letter can be a control character or a hard space. Those are stored as spaces, which cut its word. */
const MOST_PIECES = 3;
const withSpaces = (word: string): string => word.replace(/[\p{Cc}\s]+/gu, ' ').trim();

export const mayBeGarbled = ({ text }: Game): boolean => NOT_ASCII.test(text);

/** Each word that is not just ASCII, alone and with those next to it. */
function phrasesOf({ text, tags }: Game): Set<string> {
  const phrases = [text, ...Object.values(tags)]
    .flatMap((part) => part.split(/["{}\n]/))
    .filter((part) => NOT_ASCII.test(part))
    .map((part) => part.match(WORD) ?? [])
    .flatMap((words) =>
      words.flatMap((_, from) =>
        Array.from({ length: MOST_PIECES }, (_, more) => words.slice(from, from + more + 1).join(' ')),
      ),
    );
  return new Set(phrases.filter((phrase) => NOT_ASCII.test(phrase)));
}

/** A symbol, three accents in a row, a capital after a small letter, or two alphabets: signs of a misread word. */
const ODDITIES = [
  /[^\p{L}\p{M}\p{P}\p{ASCII}]/u,
  /[À-ÿ]{3}/,
  /\p{Ll}\p{Lu}/u,
  /^(?=.*\p{Script=Latin}).*[^\P{L}\p{Script=Latin}]/u,
];

const oddityOf = (words: readonly string[]): number =>
  words.flatMap((word) => ODDITIES.filter((sign) => sign.test(word))).length;

function reworded(game: Game, words: ReadonlyMap<string, string>): Game {
  const longestFirst = [...words.keys()].sort((a, b) => b.length - a.length);
  const any = longestFirst.map((phrase) => phrase.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  const standingAlone = new RegExp(`(?<![^\\s"{}])(?:${any})(?![^\\s"{}])`, 'g');
  const mended = (text: string) => text.replace(standingAlone, (phrase) => words.get(phrase) ?? phrase);
  const tags = Object.fromEntries(Object.entries(game.tags).map(([name, value]) => [name, mended(value)]));
  const read = readAgain({ ...game, tags, text: mended(game.text) });
  return 'game' in read && `${read.game.moves}` === `${game.moves}` ? read.game : game;
}

/**
 * The two with the same reading of every word that they got from the same bytes. It is the less odd reading, or else
 * the newer, since a file is read again to put it right. A record that needs no change is returned as it is.
 */
export function readAlike(older: Game, newer: Game): [older: Game, newer: Game] {
  if (older.text === newer.text || !mayBeGarbled(older) || !mayBeGarbled(newer)) return [older, newer];
  const [ofOlder, ofNewer] = [phrasesOf(older), phrasesOf(newer)];
  const matches = (own: Set<string>, others: Set<string>) => {
    const unmatched = new Set([...others].filter((phrase) => !own.has(phrase)));
    const words = [...own].filter((word) => unmatched.size > 0 && !word.includes(' ') && !others.has(word));
    return words.flatMap((word) =>
      [...new Set(readingsOf(word).flatMap((reading) => [reading, withSpaces(reading)]))]
        .filter((reading) => unmatched.has(reading))
        .map((reading): [string, string] => [word, reading]),
    );
  };
  const reversed = (pairs: [string, string][]) => pairs.map(([a, b]): [string, string] => [b, a]);
  const pairs = [...matches(ofOlder, ofNewer), ...reversed(matches(ofNewer, ofOlder))];
  if (pairs.length === 0) return [older, newer];
  const isOlderRight = oddityOf(pairs.map(([word]) => word)) < oddityOf(pairs.map(([, word]) => word));
  return isOlderRight ? [older, reworded(newer, new Map(reversed(pairs)))] : [reworded(older, new Map(pairs)), newer];
}
