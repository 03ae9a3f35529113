import type { Result } from '../chess/game.ts';
import { startOf } from '../wording.ts';

export interface Span {
  start: number;
  end: number;
}

export type Token = Span &
  (
    | { kind: 'tag'; name: string; value: string }
    | { kind: 'comment' | 'word' | 'unclosed'; text: string }
    | { kind: 'number'; value: number; isBlack: boolean }
    | { kind: 'nag'; value: number }
    | { kind: 'result'; value: Result }
    | { kind: 'open' | 'close' | 'filler' }
  );

const GLYPH_NAGS: Record<string, number> = {
  '!': 1,
  '?': 2,
  '!!': 3,
  '‼': 3,
  '??': 4,
  '⁇': 4,
  '!?': 5,
  '⁉': 5,
  '?!': 6,
  '⁈': 6,
  '□': 7,
  '=': 10,
  '∞': 13,
  '+=': 14,
  '+/=': 14,
  '⩲': 14,
  '=+': 15,
  '=/+': 15,
  '⩱': 15,
  '+/-': 16,
  '±': 16,
  '-/+': 17,
  '∓': 17,
  '+-': 18,
  '+−': 18,
  '+–': 18,
  '-+': 19,
  '−+': 19,
  '–+': 19,
  '∆': 140,
  '⌓': 142,
  '≤': 143,
  N: 146,
  TN: 146,
};

const DASH = '[-‐‑‒–—−]';
const HALF = '(?:1/2|½|0[.,]5)';
const RESULT = new RegExp(
  `(?:(1 ?(?:${DASH}|:) ?0)|(0 ?(?:${DASH}|:) ?1)|(${HALF}(?: ?(?:${DASH}|:) ?${HALF})?)|\\*)(?![\\w/.]\\w|\\w)\\.?`,
  'y',
);
const QUOTE = '["“”„«»‘’\']';
// The value ends at the first quote before a bracket that leaves no quote stranded, so inner quotes survive.
const TAG = new RegExp(
  `\\[[^\\S\\n]*(\\w[\\w+#=:-]{0,99})[^\\S\\n]*${QUOTE}([^\\n]{0,10000}?)${QUOTE}[^\\S\\n]*\\](?![^\\n\\[{]{0,200}"\\])`,
  'y',
);
/** As in `[White Team "A"]` or `[Équipe "A"]`. Among the moves, the like is somebody's remark. */
const ODDLY_NAMED_TAG =
  /(?<=(?:^|[\n\]])[^\S\n]{0,20})\[ *([\p{L}\d_][^\n"“”„«»[\]{}]{0,99}?) *["“”„«»]([^\n]{0,10000}?)["“”„«»] *\](?![^\n[{]{0,200}"\])/uy;
/** Alone at the end of its line, with nothing to unescape or trim. */
const PLAIN_TAG = /\[(\w{1,100}) "(?! )([ !#-[\]-~]{0,1000})(?<! )"\](?=\n)/y;
/** As the standard has it, with every inner quote escaped. */
const EXACT_TAG = /\[(\w{1,100}) "((?:[^"\\\n]|\\.){0,10000})"\](?![^\n[{]{0,200}"\])/y;
const UNQUOTED_TAG = /\[([A-Za-z]\w{1,99}) +([^\n"\]]{0,1000})\]/y;
const NUMBER = /(\d{1,4})(?:((?: ?[.…]){1,8})|(?=\s))/y;
const PLAIN_NUMBER = /\d{1,4}\.(?= \w)/y;
const NAG = /\$(\d{1,3})/y;
const FILLER = /[.…,]+|\(?e\. ?p\.?\)?|ep\b|(?:\+\+?|#)(?=\s)/y;
const GLYPH = /(?:[!?]{1,2}|[-+=/−–]{1,3}|T?N)(?![^\s(){}$;,])|[!?]{1,2}|[‼⁇⁉⁈□∞⩲⩱±∓∆⌓≤]/y;
const WORD = /[a-h][-x:]?[a-h]?[18]\([A-Za-z]\)[+#]*|[^\s(){}$;,!?[‼⁇⁉⁈□∞⩲⩱±∓]{1,200}|./suy;
/** Most words are this, and need no other pattern tried. */
const PLAIN_MOVE = /[KQRBN]?[a-h]?x?[a-h][1-8][+#]?(?=[ \n])/y;
/** As in `Qxf7#1-0`. */
const JOINED_RESULT = /(?<=[+#]|[a-h][1-8](?:=?[QRBN])?|O-O|0-0)(?:1[-–:]0|0[-–:]1|1\/2(?:[-–]1\/2)?|½(?:[-–]½)?|\*)$/;
/** FICS writes what a move took in round brackets. */
const BRACKETED_TIME = /\((\d+:\d\d(?::\d\d)?(?:\.\d+)?)\)/y;
const NEXT_HEADER = /\n\s*\[(?:Event +"[^\n]*\]|\w+ +"[^\n]*\]\s*\[\w+ +")/i;
/** How far the end of a comment with braces inside it is looked for. */
const LONGEST_NESTED_COMMENT = 10_000;

/** Stands for a quote inside a tag's value, since chess.js takes none there, escaped or not. */
export const INNER_QUOTE = '＂';

export const STARTS_TAG = new RegExp(`\\[\\s*\\w+\\s*${QUOTE}`);

/** PGN has no way to escape a brace inside a comment. */
export const withoutBraces = (comment: string): string => comment.replaceAll('{', '(').replaceAll('}', ')');

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

export function parseResult(text: string): Result | undefined {
  const match = matchAt(RESULT, text, 0);
  return match ? resultOf(match) : undefined;
}

const resultOf = (match: RegExpExecArray): Result => (match[1] ? '1-0' : match[2] ? '0-1' : match[3] ? '1/2-1/2' : '*');

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** The brace that balances the one at `start`, if this game has one. */
function balancingBrace(text: string, start: number): number | undefined {
  const [rest = ''] = text.slice(start, start + LONGEST_NESTED_COMMENT).split(NEXT_HEADER, 1);
  let depth = 0;
  for (const { 0: brace, index } of rest.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth === 0) return start + index;
  }
  return undefined;
}

function comment(text: string, start: number): Token {
  const first = text.indexOf('}', start);
  const body = text.slice(start + 1, first < 0 ? text.length : first);
  const header = body.includes('"') ? body.search(NEXT_HEADER) : -1;
  if (header >= 0 || first < 0) {
    return { kind: 'unclosed', text: startOf(body, 30), start, end: header < 0 ? text.length : start + 1 + header };
  }
  const close = body.includes('{') ? balancingBrace(text, start) : undefined;
  if (close === undefined) return { kind: 'comment', text: body, start, end: first + 1 };
  return { kind: 'comment', text: withoutBraces(text.slice(start + 1, close)), start, end: close + 1 };
}

function tag(text: string, start: number): Token {
  const plain = matchAt(PLAIN_TAG, text, start);
  if (plain) return { kind: 'tag', name: plain[1] ?? '', value: plain[2] ?? '', start, end: start + plain[0].length };
  const match =
    matchAt(EXACT_TAG, text, start) ??
    matchAt(ODDLY_NAMED_TAG, text, start) ??
    matchAt(TAG, text, start) ??
    matchAt(UNQUOTED_TAG, text, start);
  if (!match) {
    const end = lineEnd(text, start);
    const bracket = text.slice(start, end).indexOf(']');
    const stop = bracket < 0 ? end : start + bracket + 1;
    return { kind: 'word', text: text.slice(start, stop), start, end: stop };
  }
  const value = (match[2] ?? '')
    .replace(/\\(["\\])/g, '$1')
    .replaceAll(INNER_QUOTE, '"')
    .replace(/[\p{Cc}\u00a0\u202f]/gu, ' ')
    .trim();
  return { kind: 'tag', name: match[1] ?? '', value, start, end: start + match[0].length };
}

function numeric(text: string, start: number): Token | undefined {
  PLAIN_NUMBER.lastIndex = start;
  if (PLAIN_NUMBER.test(text)) {
    const end = PLAIN_NUMBER.lastIndex;
    return { kind: 'number', value: Number(text.slice(start, end - 1)), isBlack: false, start, end };
  }
  const result = matchAt(RESULT, text, start);
  if (result) return { kind: 'result', value: resultOf(result), start, end: start + result[0].length };
  const number = matchAt(NUMBER, text, start);
  if (!number) return undefined;
  const dots = number[2]?.trim() ?? '';
  const isBlack = dots.length > 1 || dots === '…';
  return { kind: 'number', value: Number(number[1]), isBlack, start, end: start + number[0].length };
}

function symbol(text: string, start: number): Token | undefined {
  const filler = matchAt(FILLER, text, start);
  if (filler) return { kind: 'filler', start, end: start + filler[0].length };
  const nag = matchAt(NAG, text, start) ?? matchAt(GLYPH, text, start);
  const value = nag && (nag[1] === undefined ? GLYPH_NAGS[nag[0]] : Number(nag[1]));
  return nag && typeof value === 'number' ? { kind: 'nag', value, start, end: start + nag[0].length } : undefined;
}

function bracketedTime(text: string, start: number): Token | undefined {
  const [whole, time] = matchAt(BRACKETED_TIME, text, start) ?? [];
  return whole && time ? { kind: 'comment', text: time, start, end: start + whole.length } : undefined;
}

function word(text: string, start: number): Token {
  const whole = matchAt(WORD, text, start)?.[0] ?? '';
  const spelling = whole.length > 4 || whole.endsWith('*') ? whole.replace(JOINED_RESULT, '') : whole;
  return { kind: 'word', text: spelling, start, end: start + spelling.length };
}

const isSpace = (code: number): boolean =>
  code <= 32 ||
  code === 0xa0 ||
  (code >= 0x2000 && code <= 0x200f) ||
  code === 0x2028 ||
  code === 0x202f ||
  code === 0x3000;

function skipSpace(text: string, from: number): number {
  let index = from;
  while (index < text.length && isSpace(text.charCodeAt(index))) index++;
  return index;
}

/** The token at or after `from`. Every character but white space belongs to one. */
export function tokenAt(text: string, from: number): Token | undefined {
  const start = skipSpace(text, from);
  const first = text[start];
  if (first === undefined) return undefined;
  if (first === '{') return comment(text, start);
  if (first === '[') return tag(text, start);
  if (first === ')') return { kind: 'close', start, end: start + 1 };
  if (first === '(')
    return symbol(text, start) ?? bracketedTime(text, start) ?? { kind: 'open', start, end: start + 1 };
  if (first === ';') {
    const end = lineEnd(text, start);
    return { kind: 'comment', text: text.slice(start + 1, end), start, end };
  }
  if (first === '%' && (start === 0 || text[start - 1] === '\n'))
    return { kind: 'filler', start, end: lineEnd(text, start) };
  PLAIN_MOVE.lastIndex = start;
  if (PLAIN_MOVE.test(text)) {
    const end = PLAIN_MOVE.lastIndex;
    return { kind: 'word', text: text.slice(start, end), start, end };
  }
  const isNumeric = (first >= '0' && first <= '9') || first === '*' || first === '½';
  return (isNumeric ? numeric(text, start) : symbol(text, start)) ?? word(text, start);
}

export function tokensOf(gameText: string): Token[] {
  // In its file the game was followed by white space, and a bare number at its end reads differently without.
  const [text, tokens] = [`${gameText}\n`, [] as Token[]];
  for (let token = tokenAt(text, 0); token; token = tokenAt(text, token.end)) tokens.push(token);
  return tokens;
}
