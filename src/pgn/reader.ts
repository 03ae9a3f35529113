import type { Game } from '../chess/game.ts';
import type { Notice } from '../notices/notice.ts';
import { parseGame } from './game.ts';
import { PGN_LIMITS } from './limits.ts';
import { isBeingPlayed } from './live.ts';
import { excerpt, tagsOf, Unreadable } from './outline.ts';
import { type Section, sectionAt } from './split.ts';
import { lineEnd, type Span } from './tokens.ts';

/** Every part of a file becomes one of these. A note tells of a repair, or of text that is no game. */
export type Entry =
  | { kind: 'game'; line: number; game: Game }
  | {
      kind: 'skipped' | 'note';
      line: number;
      notice: Notice;
      /** For a site's record, the game's id or address. */
      label?: string;
      /** Where in the line the fault is: from 1, and how many characters. */
      mark?: { column: number; length: number };
    };

/** Where a section ends is certain once this much text follows it. */
const LOOKAHEAD = 32_768;
const NEXT_GAME = /\n\s*\[Event\s/i;

/** Adds to a game's tags what a site's record says beside its PGN. */
export type Amend = (tags: Game['tags']) => Game['tags'];

/** Reads PGN piece by piece, holding little more than one game. */
export class PgnReader {
  #text = '';
  #offset = 0;
  #line = 1;
  /** How much of its first line `#text` has lost. */
  #passedOfLine = 0;
  /** Scanning again only when the text has doubled keeps a long game linear. */
  #awaited = LOOKAHEAD;
  #isDiscarding = false;
  #isInProse = false;
  readonly #amend: Amend;

  constructor(amend: Amend = (tags) => tags) {
    this.#amend = amend;
  }

  *push(piece: string): Generator<Entry> {
    if (this.#offset > 0) this.#passedOfLine = this.#charactersBefore(this.#offset);
    this.#text = this.#text.slice(this.#offset) + piece;
    this.#offset = 0;
    if (this.#text.length < this.#awaited) return;
    yield* this.#drain((section) => this.#text.length - section.end > LOOKAHEAD && !this.#mayBeOpenComment(section));
  }

  *end(): Generator<Entry> {
    yield* this.#drain(() => true);
  }

  /** For text that broke off: what is certain without the rest. */
  *abandon(): Generator<Entry> {
    yield* this.#drain(
      ({ tokens, end }) => tokens?.at(-1)?.kind === 'result' || sectionAt(this.#text, end) !== undefined,
    );
  }

  *#drain(hasEnded: (section: Section) => boolean): Generator<Entry> {
    while (!this.#isDiscarding || this.#discardToNextGame()) {
      const section = sectionAt(this.#text, this.#offset);
      this.#advanceTo(section?.start ?? this.#text.length);
      if (!section) break;
      const isWhole = hasEnded(section);
      if (section.end - section.start > PGN_LIMITS.gameCharacters) {
        yield { kind: 'skipped', line: this.#line, notice: { code: 'gameTooLong', limit: PGN_LIMITS.gameCharacters } };
        this.#isDiscarding = !isWhole;
      } else if (isWhole) yield* this.#entriesOf(section);
      else break;
      this.#advanceTo(section.end);
    }
    this.#awaited = Math.max(LOOKAHEAD, 2 * (this.#text.length - this.#offset));
  }

  /** A long comment between games reads as a line of text until its end has arrived. */
  #mayBeOpenComment({ start, tokens }: Section): boolean {
    const isShort = this.#text.length - start < PGN_LIMITS.commentCharacters;
    return !tokens && isShort && this.#text[start] === '{' && !this.#text.includes('}', start);
  }

  #discardToNextGame(): boolean {
    const next = this.#text.slice(this.#offset).search(NEXT_GAME);
    this.#advanceTo(next < 0 ? Math.max(this.#offset, this.#text.length - 100) : this.#offset + next);
    this.#isDiscarding = next < 0;
    return next >= 0;
  }

  *#entriesOf({ start, end, tokens }: Section): Generator<Entry> {
    const text = this.#text.slice(start, end);
    const line = this.#line;
    const continuesProse = this.#isInProse;
    this.#isInProse = !tokens;
    if (!tokens) {
      if (!continuesProse) yield { kind: 'note', line, notice: { code: 'textOutsideGames', text: excerpt(text) } };
      return;
    }
    try {
      const { game, repairs, dropped } = parseGame(tokens, text, this.#amend(tagsOf(tokens)));
      if (isBeingPlayed(game)) return yield { kind: 'skipped', line, notice: { code: 'gameInProgress' } };
      for (const notice of repairs)
        yield { kind: 'note', line, notice, ...(notice.code === 'endDropped' && dropped && this.#placeOf(dropped)) };
      yield { kind: 'game', line, game };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const { span, notice } = error;
      yield { kind: 'skipped', line, notice, ...(span && this.#placeOf(span)) };
    }
  }

  /** In its line. */
  #charactersBefore(offset: number): number {
    const lineStart = this.#text.slice(0, offset).lastIndexOf('\n') + 1;
    return lineStart > 0 ? offset - lineStart : this.#passedOfLine + offset;
  }

  #placeOf({ start, end }: Span) {
    const length = Math.min(end, lineEnd(this.#text, start)) - start;
    return { line: this.#lineAt(start), mark: { column: this.#charactersBefore(start) + 1, length } };
  }

  #lineAt(offset: number): number {
    const passed = this.#text.slice(this.#offset, offset);
    let line = this.#line;
    for (let index = passed.indexOf('\n'); index >= 0; index = passed.indexOf('\n', index + 1)) line++;
    return line;
  }

  #advanceTo(offset: number): void {
    this.#line = this.#lineAt(offset);
    this.#offset = offset;
  }
}

export const normaliseText = (text: string): string => text.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '');

export function parsePgn(text: string, amend?: Amend): Entry[] {
  const reader = new PgnReader(amend);
  return [...reader.push(normaliseText(text)), ...reader.end()];
}

export async function* streamPgn(pieces: AsyncIterable<string>): AsyncGenerator<Entry> {
  const reader = new PgnReader();
  try {
    for await (const piece of pieces) yield* reader.push(piece);
  } catch (error) {
    yield* reader.abandon();
    throw error;
  }
  yield* reader.end();
}
