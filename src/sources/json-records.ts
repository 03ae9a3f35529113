import { JSONParser, TokenType } from '@streamparser/json';
import type { Notice } from '../notices/notice.ts';
import { PGN_LIMITS } from '../pgn/limits.ts';
import { Problem } from '../problem.ts';
import { numberedLines } from './streams.ts';

/** A value and the line on which it begins, or why none could be read there. */
export type JsonRecord = { line: number } & ({ value: unknown } | { notice: Notice });

function checkLength(line: number, characters: number): void {
  const limit = PGN_LIMITS.gameCharacters;
  if (characters > limit) throw new Problem({ code: 'recordTooLong', line, limit });
}

function recordOn(line: number, text: string): JsonRecord {
  try {
    return { line, value: JSON.parse(text) };
  } catch {
    return { line, notice: { code: 'recordInvalid' } };
  }
}

/** One record a line, so a damaged one costs no other. */
export async function* ndjsonRecords(pieces: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  for await (const { number, text } of numberedLines(pieces)) {
    checkLength(number, text.length);
    if (text.trim()) yield recordOn(number, text);
  }
}

/** The records in arrays, in `{"games": [...]}` or by themselves, up to any damage, and without holding them all. */
export async function* documentRecords(name: string, pieces: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  const parser = new JSONParser({ paths: ['$', '$.*', '$.games.*', '$.*.games.*'], separator: '' });
  const records: JsonRecord[] = [];
  const openBraces: number[] = [];
  let [line, firstLine, characters] = [1, 1, 0];
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE) openBraces.push(line);
    firstLine = (token === TokenType.RIGHT_BRACE && openBraces.pop()) || line;
  };
  parser.onValue = ({ value, parent }) => {
    if (Array.isArray(parent)) parent.pop();
    else if (parent) return;
    // Each record is taken out of its list, so one that was read is empty by now.
    const list = Object(value).games ?? value;
    if (!Array.isArray(list) || list.length > 0) records.push({ line: firstLine, value });
    characters = 0;
  };
  try {
    for await (const piece of pieces) {
      for (const text of piece.split(/(?<=\n)/)) {
        characters += text.length;
        parser.write(text);
        checkLength(line, characters);
        if (text.endsWith('\n')) line++;
      }
      yield* records.splice(0);
    }
    parser.end();
    yield* records.splice(0);
  } catch (error) {
    yield* records.splice(0);
    throw error instanceof Problem ? error : new Problem({ code: 'jsonDamaged', name, line });
  }
}
