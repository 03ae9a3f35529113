import { fenOf, startPosition } from '../../chess/position.ts';
import { hashesOf, type PositionNotes } from '../../export/position-notes.ts';
import { playedAt } from '../../pgn/dates.ts';
import {
  type GamePlace,
  LESSON_LIMITS,
  placeIn,
  type Star,
  type StarPlace,
  type StarSource,
  starAnswerOf,
  starAt,
} from '../../practice/lesson.ts';
import { Problem } from '../../problem.ts';
import { findGame, type StoredGame } from '../../store/games.ts';
import {
  addFormerWords,
  deleteStar,
  findStar,
  formerWordsOf,
  insertStar,
  loadStars,
  starsOfGame,
  updateStar,
} from '../../store/lessons.ts';
import type { Library } from '../../store/library.ts';
import { withoutControls } from '../../wording.ts';
import { requireMove, requirePosition } from '../legal.ts';
import type { Session } from '../session.ts';
import { beginLesson, putStar, takeStar, withinLimit } from './lessons.ts';

export const sourceIn = ({ id: gameId, white, black, tags }: StoredGame, place: StarPlace): StarSource => ({
  gameId,
  white,
  black,
  playedAt: playedAt(tags),
  ...place,
});

/** Gives the position's star, new or old. If the game has gone, a new one has no source. */
export async function addStar({ library }: Session, typedFen: string, place?: GamePlace): Promise<Star> {
  const position = requirePosition(typedFen);
  const fen = fenOf(position);
  return library.write(() => {
    const stars = loadStars(library);
    const game = place && findGame(library, place.gameId);
    const source = game ? sourceIn(game, placeIn(game, position, place)) : null;
    const known = starAt(stars, fen, place?.gameId) ?? starAt(stars, fen, source?.gameId);
    if (known) return known;
    if (stars.length >= LESSON_LIMITS.stars) throw new Problem({ code: 'tooManyStars', most: LESSON_LIMITS.stars });
    return insertStar(library, { fen, source, question: '', note: '', answer: null });
  });
}

/** What is left out stays as it is, so that two windows do not undo each other's work. */
export interface StarChanges extends Partial<Pick<Star, 'question' | 'note' | 'answer'>> {
  /** Lessons, by id. */
  join?: number[];
  leave?: number[];
  /** The name of a lesson to begin with this star. */
  newLesson?: string;
}

const asText = (typed: string): string =>
  typed
    .split(/\r\n?|\n/)
    .map(withoutControls)
    .join('\n')
    .trim();

function starWithId(library: Library, id: number): Star {
  const star = findStar(library, id);
  if (!star) throw new Problem({ code: 'noSuchStar' });
  return star;
}

/** So that an export drops them, should the game have got them from an earlier one. */
function retireWords(library: Library, star: Star): void {
  if (star.source) addFormerWords(library, star.source.gameId, hashesOf({ ...star, answer: starAnswerOf(star) }));
}

/** All of the changes, or none. */
export const editStar = ({ library }: Session, id: number, changes: StarChanges): Promise<Star> =>
  library.write(() => {
    const old = starWithId(library, id);
    const { question = old.question, note = old.note, answer = old.answer, join = [], leave = [], newLesson } = changes;
    const star = {
      ...old,
      question: withinLimit('question', asText(question)),
      note: withinLimit('note', asText(note)),
      answer: answer && requireMove(startPosition(old.fen), answer),
    };
    updateStar(library, star);
    retireWords(library, old);
    for (const lesson of leave) takeStar(library, lesson, id);
    for (const lesson of join) putStar(library, lesson, id);
    if (newLesson !== undefined) putStar(library, beginLesson(library, newLesson), id);
    return star;
  });

export const removeStar = ({ library }: Session, id: number): Promise<void> =>
  library.write(() => {
    retireWords(library, starWithId(library, id));
    deleteStar(library, id);
  });

export const notesOnGame = (library: Library, gameId: string): PositionNotes => ({
  standing: starsOfGame(library, gameId).flatMap((star) => {
    const { fen, source, question, note } = star;
    return source
      ? { fen, ply: source.ply, sideLine: source.sideLine, question, note, answer: starAnswerOf(star) }
      : [];
  }),
  former: formerWordsOf(library, gameId),
});
