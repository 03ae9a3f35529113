import { sanOf } from '../../../src/chess/notation.ts';
import { legalMove, startPosition } from '../../../src/chess/position.ts';
import type { Star } from '../../../src/practice/lesson.ts';
import { readTypedMove } from '../../shared/board/typed-move.ts';

/** What has been changed in a star's dialog, as it was typed. */
export interface Draft {
  note?: string;
  question?: string;
  answer?: string;
  newLesson?: string;
  /** Whether the star is to be in a lesson, by its id. */
  lessons?: Record<number, boolean>;
}

export const typedAnswerOf = ({ fen, answer }: Star): string => (answer ? sanOf(startPosition(fen), answer) : '');

function readAnswer(fen: string, text: string): string | null {
  if (text.trim() === '') return null;
  // Pages show moves with their numbers, so people copy those too.
  const typed = readTypedMove(fen, text.replace(/^\s*\d+\s*[.…]+/, '').replace(/[!?]+\s*$/, ''));
  if ('fault' in typed) throw new Error(`The answer cannot be read. ${typed.fault}`);
  if (!legalMove(startPosition(fen), typed.uci)) throw new Error('Say what the pawn becomes, as in e8=Q.');
  return typed.uci;
}

/** Null while it is empty or half typed. */
export function answerSoFar(star: Star, { answer }: Draft): string | null {
  try {
    return answer === undefined ? star.answer : readAnswer(star.fen, answer);
  } catch {
    return null;
  }
}

/** The body of the request. Lessons that have been deleted meanwhile are left out. */
export function changesOf({ id, fen }: Star, draft: Draft, lessonIds: readonly number[]) {
  const { note, question, answer, newLesson, lessons = {} } = draft;
  return {
    id,
    note,
    question,
    answer: answer === undefined ? undefined : readAnswer(fen, answer),
    newLesson: newLesson?.trim() || undefined,
    join: lessonIds.filter((lesson) => lessons[lesson] === true),
    leave: lessonIds.filter((lesson) => lessons[lesson] === false),
  };
}
