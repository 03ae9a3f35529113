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

/** A line of NDJSON, which `JSON.parse` reads several times faster than the tokenizer. */
function wholeRecord(text: string): unknown {
  try {
    return /^\{(?!\s*"games")/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

interface OpenRecord {
  line: number;
  depth: number;
  firstTokens: unknown[];
  parser: TokenParser;
  value?: unknown;
  isBroken?: boolean;
}

function openRecord(line: number): OpenRecord {
  const record: OpenRecord = { line, depth: 0, firstTokens: [], parser: new TokenParser({ paths: ['$'] }) };
  record.parser.onValue = ({ value }) => Object.assign(record, { value });
  record.parser.onError = () => Object.assign(record, { isBroken: true });
  return record;
}

/** Parses each record by itself, and starts afresh on the line after a fault, so that one costs no other record. */
class RecordReader {
  readonly records: JsonRecord[] = [];
  #line = 1;
  #lineStart = '';
  #characters = 0;
  #tokenizer: Tokenizer | undefined;
  #isPassingOver = false;
  #open: OpenRecord | undefined;

  /** `text` has no line break. */
  write(text: string): void {
    // In NDJSON, the line before was cut.
    if (!this.#lineStart && text.startsWith('{') && this.#open?.line === this.#line - 1) this.#giveUp('recordCutShort');
    const value = this.#lineStart || this.#open ? undefined : wholeRecord(text);
    this.#lineStart ||= text;
    if (value) return void this.records.push({ line: this.#line, value });
    this.#characters += text.length;
    if (this.#characters > PGN_LIMITS.gameCharacters) {
      const line = this.#open?.line ?? this.#line;
      throw new Problem({ code: 'recordTooLong', line, limit: PGN_LIMITS.gameCharacters });
    }
    this.#tokenize(text, 'recordBroken');
  }

  endLine(): void {
    this.#tokenize('\n', 'recordCutShort');
    [this.#line, this.#lineStart, this.#isPassingOver] = [this.#line + 1, '', false];
    if (!this.#open) this.#characters = 0;
  }

  end(): void {
    this.endLine();
    if (this.#open) this.#giveUp('recordCutShort');
  }

  #tokenize(text: string, fault: 'recordBroken' | 'recordCutShort'): void {
    try {
      this.#tokenizer ??= Object.assign(new Tokenizer(), { onToken: (token: ParsedTokenInfo) => this.#take(token) });
      if (!this.#isPassingOver) this.#tokenizer.write(text);
    } catch {
      this.#giveUp(fault);
      this.#isPassingOver = true;
    }
  }

  #take(parsed: ParsedTokenInfo): void {
    const { token, value } = parsed;
    if (!this.#open && BETWEEN_RECORDS.includes(token)) return;
    if (!this.#open && token !== LEFT_BRACE) throw new SyntaxError('Not an object');
    this.#open ??= openRecord(this.#line);
    const record = this.#open;
    if (!record.isBroken) record.parser.write(parsed);
    if (record.firstTokens.length < LIST_OF_GAMES.length) {
      record.firstTokens.push(value);
      if (LIST_OF_GAMES.every((part, index) => part === record.firstTokens[index])) this.#open = undefined;
    }
    if (token === LEFT_BRACE) record.depth++;
    if (token !== RIGHT_BRACE || --record.depth > 0) return;
    const { line, isBroken } = record;
    this.records.push(isBroken ? { line, notice: { code: 'recordInvalid' } } : { line, value: record.value });
    [this.#open, this.#characters] = [undefined, 0];
  }

  #giveUp(code: 'recordBroken' | 'recordCutShort'): void {
    const notice: Notice = this.#open ? { code } : { code: 'recordNotGame', text: excerpt(this.#lineStart) };
    this.records.push({ line: this.#open?.line ?? this.#line, notice });
    [this.#open, this.#tokenizer] = [undefined, undefined];
  }
}

/** The objects in NDJSON, a bare array or `{"games": [...]}`, on one line or many, without holding them all. */
export async function* jsonRecords(pieces: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  const reader = new RecordReader();
  for await (const piece of pieces) {
    for (const [text] of piece.matchAll(/\n|[^\n]+/g)) {
      if (text === '\n') reader.endLine();
      else reader.write(text);
      if (reader.records.length > 0) yield* reader.records.splice(0);
    }
  }
  reader.end();
  yield* reader.records;
}
