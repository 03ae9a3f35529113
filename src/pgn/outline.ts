import type { Result } from '../chess/game.ts';
import type { Notice } from '../notices/notice.ts';
import { startOf } from '../wording.ts';
import { PGN_LIMITS } from './limits.ts';
import { legallyNamed } from './tag-names.ts';
import { type Span, STARTS_TAG, type Token } from './tokens.ts';

/** Why a game cannot be read for certain, and where in the text. */
export class Unreadable extends Error {
  readonly notice: Notice;
  readonly span: Span | undefined;

  constructor(notice: Notice, span?: Span) {
    super(notice.code);
    this.notice = notice;
    this.span = span;
  }
}

export interface Word extends Span {
  text: string;
  /** The move number written before it. */
  number: number | undefined;
}

export interface BracedComment extends Span {
  text: string;
  ply: number;
}

/** A game's tags and main line as written, before the rules of chess are applied. */
export interface Outline {
  tags: Record<string, string>;
  words: Word[];
  /** The comments on each position of the main line, the start first. */
  comments: string[];
  result: Result | undefined;
  /** The comments with a `{` of their own, each with the number of plies before it. They may never have been closed. */
  bracedComments: BracedComment[];
}

const EXCERPT_LENGTH = 60;

/** Enough of the user's text to find it by, and safe to show. */
export function excerpt(text: string): string {
  const shown = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return shown.length > EXCERPT_LENGTH ? `${startOf(shown, EXCERPT_LENGTH)}…` : shown;
}

export const tagsOf = (tokens: readonly Token[]): Record<string, string> =>
  legallyNamed(tokens.filter((token) => token.kind === 'tag').map(({ name, value }) => [name, value]));

export const unclosed = (comment: Span & { text: string }): Unreadable =>
  new Unreadable({ code: 'unclosedComment', text: excerpt(`{${startOf(comment.text, 30)}`) }, comment);

/** Both sides lost, as by a double forfeit. Only the Result tag tells it from castling. */
const BOTH_LOST = /^0 ?[-–—:] ?0$/;

function endsInBothLost({ tags, words, result }: Outline): boolean {
  const last = words.at(-1);
  return !result && last?.number === undefined && [last?.text, tags.Result].every((text) => BOTH_LOST.test(text ?? ''));
}

export function outlineOf(tokens: readonly Token[], tags = tagsOf(tokens)): Outline {
  const outline: Outline = { tags, words: [], comments: [''], result: undefined, bracedComments: [] };
  const { words, comments, bracedComments } = outline;
  // A comment that was never closed swallows brackets too.
  const unbalanced = (code: 'unopenedVariation' | 'unclosedVariation', bracket?: Span) =>
    bracedComments[0] ? unclosed(bracedComments[0]) : new Unreadable({ code }, bracket);
  const openings: Span[] = [];
  let number: number | undefined;
  for (const token of tokens) {
    if (token.kind === 'unclosed') throw unclosed(token);
    if (token.kind === 'comment' && token.text.length > PGN_LIMITS.commentCharacters) {
      throw new Unreadable({ code: 'commentTooLong', limit: PGN_LIMITS.commentCharacters }, token);
    }
    if (token.kind === 'open' && openings.push(token) > PGN_LIMITS.nesting) {
      throw new Unreadable({ code: 'variationsTooDeep', limit: PGN_LIMITS.nesting }, token);
    }
    if (token.kind === 'close' && openings.pop() === undefined) throw unbalanced('unopenedVariation', token);
    if (token.kind === 'comment' && token.text.includes('{')) bracedComments.push({ ...token, ply: words.length });
    if (openings.length > 0) continue;
    if (token.kind === 'comment') comments[words.length] += ` ${token.text}`;
    else if (token.kind === 'number') number = token.value;
    else if (token.kind === 'result') outline.result ??= token.value;
    else if (token.kind === 'word') {
      if (STARTS_TAG.test(token.text) || (words.length === 0 && token.text.startsWith('['))) {
        throw new Unreadable({ code: 'malformedTag', text: excerpt(token.text) }, token);
      }
      if (words.push({ text: token.text, start: token.start, end: token.end, number }) > PGN_LIMITS.plies) {
        throw new Unreadable({ code: 'tooManyPlies', limit: PGN_LIMITS.plies }, token);
      }
      comments.push('');
      number = undefined;
    }
  }
  if (openings.length > 0) throw unbalanced('unclosedVariation', openings[0]);
  if (endsInBothLost(outline)) words.pop();
  return outline;
}
