import { PGN_LIMITS } from '../pgn/limits.ts';
import { Problem } from '../problem.ts';

export interface JsonText {
  text: string;
  line: number;
  /** False when the input ended, or a new line of NDJSON began, inside the value. */
  isWhole: boolean;
}

const ARRAY_OF_GAMES = /^\{\s*"games"\s*:\s*\[$/;

/**
 * Cuts a stream into its game objects without holding it all: NDJSON, a bare array, or `{"games": [...]}`,
 * on one line or many.
 */
export async function* jsonObjects(pieces: AsyncIterable<string>): AsyncGenerator<JsonText> {
  let [held, line, startLine, depth] = ['', 1, 1, 0];
  let [inString, isEscaped, isFirstLine, wasSkipping] = [false, false, true, false];
  for await (const piece of pieces) {
    let start = 0;
    for (let index = 0; index < piece.length; index++) {
      const char = piece[index];
      if (char === '\n') {
        line++;
        // A string never spans lines, so this line of NDJSON was cut.
        if (depth > 0 && (inString || (isFirstLine && piece[index + 1] === '{'))) {
          yield { text: held + piece.slice(start, index), line: startLine, isWhole: false };
          [held, depth, inString, isEscaped] = ['', 0, false, false];
        }
        [isFirstLine, wasSkipping] = [false, false];
      } else if (depth === 0) {
        if (char === '{') [start, startLine, depth, isFirstLine] = [index, line, 1, true];
        else if (!wasSkipping && !/[\s,[\]}]/.test(char ?? '')) {
          wasSkipping = true;
          yield { text: piece.slice(index, index + 40), line, isWhole: true };
        }
      } else if (inString) {
        if (isEscaped) isEscaped = false;
        else if (char === '\\') isEscaped = true;
        else if (char === '"') inString = false;
      } else if (char === '"') inString = true;
      else if (char === '{') depth++;
      else if (char === '[' && depth === 1 && held.length + index - start < 100) {
        if (ARRAY_OF_GAMES.test(held + piece.slice(start, index + 1))) [held, depth] = ['', 0];
      } else if (char === '}' && --depth === 0) {
        yield { text: held + piece.slice(start, index + 1), line: startLine, isWhole: true };
        held = '';
      }
    }
    if (depth > 0) held += piece.slice(start);
    if (held.length > PGN_LIMITS.gameCharacters) {
      throw new Problem(
        'input',
        `The record on line ${startLine} is longer than the limit of ${PGN_LIMITS.gameCharacters} characters.`,
        'Check that this is a Lichess or Chess.com export.',
      );
    }
  }
  if (depth > 0) yield { text: held, line: startLine, isWhole: false };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
