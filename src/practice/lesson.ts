import type { Chess } from 'chessops/chess';
import type { Game } from '../chess/game.ts';
import { legalLine, numbered, sanOf, turnOf } from '../chess/notation.ts';
import { epdOf, positionAt, positionsOf, startPosition, withoutCounters } from '../chess/position.ts';
import { capitalise, dateInWords } from '../wording.ts';
import type { BuiltIn } from './built-in.ts';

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
  /** Only in the list of all stars. It is never stored, since the game may be added again. */
  isDeleted?: true;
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

/** A number for one of the user's own. */
export type LessonId = number | BuiltIn;

export interface Lesson {
  id: LessonId;
  name: string;
  /** In the order in which they are asked. */
  stars: Star[];
}

/** One of the user's lessons, with its stars by id. */
export interface LessonOutline extends Pick<Lesson, 'name'> {
  id: number;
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

export const taskOf = ({ fen, question }: Pick<Star, 'fen' | 'question'>): string =>
  `${standingOf(fen)}. ${question || (startPosition(fen).isEnd() ? 'Why is the game over?' : 'Find the best move.')}`;

/** "Anna – Ben, 2025-03-31, move 12". */
export function starOrigin({
  fen,
  source,
}: {
  fen: string;
  source: Omit<StarSource, 'gameId' | 'ply' | 'played'> | null;
}): string | null {
  if (!source) return null;
  const move = `${source.sideLine ? 'a side line at ' : ''}move ${startPosition(fen).fullmoves}`;
  return [`${source.white} – ${source.black}`, source.playedAt && dateInWords(source.playedAt), move]
    .filter(Boolean)
    .join(', ');
}

/** The star's own answer, as in `12...Nf6`. */
export function starAnswerOf({ fen, answer }: Star): string | null {
  const position = startPosition(fen);
  return answer && numbered(turnOf(position), sanOf(position, answer));
}

export type StarPlace = Pick<StarSource, 'ply' | 'played' | 'sideLine'>;

/** Where a position lies in a game, or beside it. A line that does not lead to it counts as unknown. */
export function placeIn(game: Game, position: Chess, { ply: asked, line = [] }: Omit<GamePlace, 'gameId'>): StarPlace {
  const root = Math.min(asked, game.moves.length);
  const moves = [...game.moves.slice(0, root), ...legalLine(positionAt(game, root), line)];
  const isReachedBy = (way: string[], plies: number) =>
    epdOf(positionAt({ fen: game.fen, moves: way }, plies)) === epdOf(position);
  // A side line may have come back to the game by another order of moves.
  const ply = [moves.length, root].find((plies) => plies <= game.moves.length && isReachedBy(game.moves, plies));
  if (ply !== undefined) return { ply, played: game.moves[ply] ?? null };
  if (!isReachedBy(moves, moves.length)) return { ply: root, played: null, sideLine: [] };
  const leaves = moves.findIndex((move, index) => move !== game.moves[index]);
  return { ply: leaves, played: null, sideLine: moves.slice(leaves) };
}

/** The place of a star in a game that has changed. Its old moves are among the `lines`: the game's own, and its variations. */
export function placeAgain(game: Game, lines: readonly string[][], fen: string, old: StarPlace): StarPlace {
  const position = startPosition(fen);
  const epd = epdOf(position);
  const pliesOn = (line: string[]) =>
    positionsOf({ fen: game.fen, moves: line }).flatMap((each, ply) => (epdOf(each) === epd ? ply : []));
  const start = startPosition(game.fen);
  const oldWays = lines.map((line) => legalLine(start, [...line.slice(0, old.ply), ...(old.sideLine ?? [])]));
  const oldWay = oldWays.find((way) => pliesOn(way).includes(way.length));
  const onGame = pliesOn(game.moves);
  // A line of the star's own that repeats a position of the game stays a line.
  const ply = onGame.includes(old.ply) ? old.ply : old.sideLine && oldWay ? undefined : onGame[0];
  if (ply !== undefined) return placeIn(game, position, { ply });
  const way = oldWay ?? lines.flatMap((line) => pliesOn(line).map((plies) => line.slice(0, plies)))[0];
  return placeIn(game, position, way ? { ply: 0, line: way } : { ply: old.ply });
}
