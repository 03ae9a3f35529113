import type { Result } from '../chess/game.ts';
import { PGN_LIMITS } from './limits.ts';
import { standardTagName } from './tags.ts';
import { STARTS_TAG, type Token } from './tokens.ts';

/** Why a game cannot be read for certain, and where in the text. */
export class Unreadable extends Error {
  readonly offset: number | undefined;

  constructor(reason: string, offset?: number) {
    super(reason);
    this.offset = offset;
  }
}

export interface Word {
  text: string;
  start: number;
  /** The move number written before it. */
  number: number | undefined;
}

/** A game's tags and main line as written, before the rules of chess are applied. */
export interface Outline {
  tags: Record<string, string>;
  words: Word[];
  /** The comments on each position of the main line, the start first. */
  comments: string[];
  result: Result | undefined;
}

export function quoted(text: string): string {
  const shown = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return `"${shown.length > 60 ? `${shown.slice(0, 60)}…` : shown}"`;
}

export function tagsOf(tokens: readonly Token[]): Record<string, string> {
  const tags: Record<string, string> = {};
  for (const token of tokens) if (token.kind === 'tag') tags[standardTagName(token.name)] = token.value;
  return tags;
}

export function outlineOf(tokens: readonly Token[], tags = tagsOf(tokens)): Outline {
  const outline: Outline = { tags, words: [], comments: [''], result: undefined };
  const { words, comments } = outline;
  const openings: number[] = [];
  let number: number | undefined;
  for (const token of tokens) {
    if (token.kind === 'unclosed') {
      throw new Unreadable(`The comment ${quoted(`{${token.text}`)} is never closed. Add its "}".`, token.start);
    }
    if (token.kind === 'comment' && token.text.length > PGN_LIMITS.commentCharacters) {
      throw new Unreadable(
        `A comment is longer than the limit of ${PGN_LIMITS.commentCharacters} characters. Shorten it.`,
        token.start,
      );
    }
    if (token.kind === 'open' && openings.push(token.start) > PGN_LIMITS.nesting) {
      throw new Unreadable(
        `Variations are nested deeper than the limit of ${PGN_LIMITS.nesting}. Remove some.`,
        token.start,
      );
    }
    if (token.kind === 'close' && openings.pop() === undefined) {
      throw new Unreadable('A ")" closes no variation. Remove it, or add its "(".', token.start);
    }
    if (openings.length > 0) continue;
    if (token.kind === 'comment') comments[words.length] += ` ${token.text}`;
    else if (token.kind === 'number') number = token.value;
    else if (token.kind === 'result') outline.result ??= token.value;
    else if (token.kind === 'word') {
      if (STARTS_TAG.test(token.text)) {
        throw new Unreadable(`The tag ${quoted(token.text)} is not of the form [Name "value"]. Mend it.`, token.start);
      }
      if (words.push({ text: token.text, start: token.start, number }) > PGN_LIMITS.plies) {
        throw new Unreadable(`The game is longer than the limit of ${PGN_LIMITS.plies} plies. Split it.`, token.start);
      }
      comments.push('');
      number = undefined;
    }
  }
  if (openings.length > 0) throw new Unreadable('A variation is never closed. Add its ")".', openings[0]);
  return outline;
}
