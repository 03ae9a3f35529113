import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import type { Notice } from '../notices/notice.ts';
import { PGN_LIMITS } from '../pgn/limits.ts';
import { excerpt } from '../pgn/outline.ts';
import { Problem } from '../problem.ts';

/** An object, or why none could be read there. */
export type JsonRecord = { line: number } & ({ value: unknown } | { notice: Notice });

const { LEFT_BRACE, RIGHT_BRACE, LEFT_BRACKET, RIGHT_BRACKET, COMMA } = TokenType;
const BETWEEN_RECORDS = [LEFT_BRACKET, RIGHT_BRACKET, RIGHT_BRACE, COMMA];
const LIST_OF_GAMES = ['{', 'games', ':', '['];

/** Parses each record by itself, and starts afresh on the line after a fault, so that one costs no other record. */
class RecordReader {
  readonly records: JsonRecord[] = [];
  #line = 1;
  #isLineStart = true;
  #characters = 0;
  #tokenizer: Tokenizer | undefined;
  #isPassingOver = false;
  #open: { line: number; parser: TokenParser; opening: unknown[] } | undefined;

  /** `text` is a line break, or has none. */
  write(text: string): void {
    const startsNextRecord = this.#isLineStart && text.startsWith('{') && this.#open?.line === this.#line - 1;
    if (startsNextRecord) this.end();
    try {
      this.#tokenizer ??= Object.assign(new Tokenizer(), { onToken: (token: ParsedTokenInfo) => this.#take(token) });
      if (!this.#isPassingOver) this.#tokenizer.write(text);
    } catch {
      if (!this.#open) this.#giveUp({ code: 'recordNotGame', text: excerpt(text) });
      else this.#giveUp({ code: text === '\n' ? 'recordCutShort' : 'recordBroken' });
      this.#isPassingOver = true;
    }
    this.#isLineStart = text === '\n';
    if (this.#isLineStart) [this.#line, this.#isPassingOver] = [this.#line + 1, false];
    this.#characters = this.#isLineStart && !this.#open ? 0 : this.#characters + text.length;
    if (this.#characters > PGN_LIMITS.gameCharacters) {
      const line = this.#open?.line ?? this.#line;
      throw new Problem({ code: 'recordTooLong', line, limit: PGN_LIMITS.gameCharacters });
    }
  }

  end(): void {
    if (this.#open) this.#giveUp({ code: 'recordCutShort' });
  }

  #take(token: ParsedTokenInfo): void {
    if (!this.#open && BETWEEN_RECORDS.includes(token.token)) return;
    if (!this.#open && token.token !== LEFT_BRACE) throw new SyntaxError('Not an object');
    this.#open ??= { line: this.#line, parser: this.#newParser(this.#line), opening: [] };
    const { parser, opening } = this.#open;
    if (opening.length < LIST_OF_GAMES.length) {
      opening.push(token.value);
      if (LIST_OF_GAMES.every((value, index) => value === opening[index])) this.#open = undefined;
    }
    parser.write(token);
  }

  #newParser(line: number): TokenParser {
    const parser = new TokenParser();
    parser.onValue = ({ value, stack }) => {
      if (stack.length > PGN_LIMITS.nesting) throw new RangeError('Nested too deeply');
      if (stack.length > 0) return;
      this.records.push({ line, value });
      [this.#open, this.#characters] = [undefined, 0];
    };
    return parser;
  }

  #giveUp(notice: Notice): void {
    this.records.push({ line: this.#open?.line ?? this.#line, notice });
    [this.#open, this.#tokenizer] = [undefined, undefined];
  }
}

/** The objects in NDJSON, a bare array or `{"games": [...]}`, on one line or many, without holding them all. */
export async function* jsonRecords(pieces: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  const reader = new RecordReader();
  for await (const piece of pieces) {
    for (const [text] of piece.matchAll(/\n|[^\n]+/g)) {
      reader.write(text);
      if (reader.records.length > 0) yield* reader.records.splice(0);
    }
  }
  reader.end();
  yield* reader.records;
}
