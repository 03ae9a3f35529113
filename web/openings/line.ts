import { INITIAL_FEN } from 'chessops/fen';
import { sanLine } from '../../src/chess/notation.ts';
import { startPosition } from '../../src/chess/position.ts';
import { parseTypedLine } from '../../src/pgn/typed-line.ts';
import { Problem } from '../../src/problem.ts';
import { standingAfter } from '../shared/board/standing.ts';

function tryLine(words: readonly string[]): string[] | Problem {
  try {
    return parseTypedLine(words.join(' '));
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** Typed moves as UCI, as far as they can be played, and what is wrong with the next. */
export function readAddressLine(text: string): { ucis: string[]; fault: Problem | null } {
  const words = text.split(/[\s,]+/);
  const whole = tryLine(words);
  if (!(whole instanceof Problem)) return { ucis: whole, fault: null };
  let ucis: string[] = [];
  for (let length = 1; length < words.length; length++) {
    const start = tryLine(words.slice(0, length));
    if (start instanceof Problem) break;
    ucis = start;
  }
  return { ucis, fault: whole };
}

export const sansOf = (ucis: readonly string[]): string[] => sanLine(startPosition(null), ucis);

export const ucisOf = (sans: readonly string[]): string[] => parseTypedLine(sans.join(' '));

/** What a board needs to show the end of a line from the usual start. */
export const endOf = (ucis: readonly string[]) => standingAfter(INITIAL_FEN, ucis);
