import { numbered, sanOf, turnOf } from '../chess/notation.ts';
import { startPosition, withoutCounters } from '../chess/position.ts';
import { dayOf } from '../day.ts';
import { capitalise } from '../wording.ts';

/** The last three count characters. */
export const LESSON_LIMITS = { stars: 5000, lessons: 500, starsInLesson: 200, name: 120, question: 500, note: 3000 };

/** Where a starred position is from. It keeps the names, so that a lesson outlives its games. */
export interface StarSource {
  gameId: string;
  /** The moves of the game that lead to the position, or to where its line leaves the game. */
  ply: number;
  white: string;
  black: string;
  playedAt: string | null;
  /** What was played in the position, in UCI. Null at the end of the game, and off it. */
  played: string | null;
  /** Only for a position off the game: the moves to it from `ply`, in UCI. Empty if they are not known. */
  sideLine?: string[];
}

/** A position that somebody has chosen, with their own words. */
export interface Star {
  id: number;
  fen: string;
  source: StarSource | null;
  /** Asked before the answer. Empty for the usual question. */
  question: string;
  /** Shown with the answer. */
  note: string;
  /** The move to be found, in UCI. Null leaves it to the engine. */
  answer: string | null;
}

export interface Lesson {
  id: number;
  name: string;
  /** In the order in which they are asked. */
  stars: Star[];
}

/** A lesson with its stars by id. */
export interface LessonOutline extends Omit<Lesson, 'stars'> {
  stars: number[];
}

/** A place in a game, or the end of a `line` in UCI that leaves the game there. */
export interface GamePlace {
  gameId: string;
  ply: number;
  line?: string[];
}

/** A position is given one star in each game, and one outside any. Merged records bring one each. `fen` must be as `fenOf` writes it. */
export const starsAt = (stars: readonly Star[], fen: string, gameId: string | undefined): Star[] =>
  stars.filter((star) => star.source?.gameId === gameId && withoutCounters(star.fen) === withoutCounters(fen));

export const starAt = (stars: readonly Star[], fen: string, gameId: string | undefined): Star | undefined =>
  starsAt(stars, fen, gameId)[0];

/** "White to play", or how the game has ended. */
export function standingOf(fen: string): string {
  const position = startPosition(fen);
  if (!position.isEnd()) return `${capitalise(position.turn)} to play`;
  return position.isCheckmate() ? 'Checkmate' : 'A draw';
}

export const taskOf = ({ fen, question }: Star): string =>
  `${standingOf(fen)}. ${question || (startPosition(fen).isEnd() ? 'Why is the game over?' : 'Find the best move.')}`;

/** "Anna – Ben, 2025-03-31, move 12". */
export function originOf({ fen, source }: Star): string | null {
  if (!source) return null;
  const move = `${source.sideLine ? 'a side line at ' : ''}move ${startPosition(fen).fullmoves}`;
  return [`${source.white} – ${source.black}`, dayOf(source.playedAt ?? ''), move].filter(Boolean).join(', ');
}

/** The star's own answer, as in `12...Nf6`. */
export function answerOf({ fen, answer }: Star): string | null {
  const position = startPosition(fen);
  return answer && numbered(turnOf(position), sanOf(position, answer));
}
