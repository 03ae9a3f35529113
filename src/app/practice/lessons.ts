import { nameKey } from '../../chess/game.ts';
import { LESSON_LIMITS, type Lesson, type LessonOutline, type Star } from '../../practice/lesson.ts';
import { Problem } from '../../problem.ts';
import {
  deletedStarredGames,
  deleteLesson,
  findLesson,
  findStar,
  insertLesson,
  loadOutlines,
  loadStars,
  saveOutline,
} from '../../store/lessons.ts';
import type { Library } from '../../store/library.ts';
import { withoutControls } from '../../wording.ts';
import type { Session } from '../session.ts';

/** All the library's lessons and stars, newest first. */
export interface Shelf {
  lessons: LessonOutline[];
  stars: Star[];
}

function shelvedStars(library: Library): Star[] {
  const deleted = deletedStarredGames(library);
  return loadStars(library).map((star) =>
    star.source && deleted.has(star.source.gameId) ? { ...star, source: { ...star.source, isDeleted: true } } : star,
  );
}

export const shelfOf = ({ library }: Session): Shelf =>
  library.snapshot(() => ({ lessons: loadOutlines(library), stars: shelvedStars(library) }));

function found<T>(lesson: T | undefined): T {
  if (!lesson) throw new Problem({ code: 'noSuchLesson' });
  return lesson;
}

export const lessonWithId = ({ library }: Session, id: number): Lesson => found(findLesson(library, id));

/** By its number, or else by its name in any letter case. */
export function lessonCalled(session: Session, text: string): Lesson {
  const all = loadOutlines(session.library);
  const lesson = all.find(({ id }) => String(id) === text) ?? all.find(({ name }) => nameKey(name) === nameKey(text));
  return lessonWithId(session, found(lesson).id);
}

const outlineWithId = (library: Library, id: number): LessonOutline =>
  found(loadOutlines(library).find((lesson) => lesson.id === id));

export function withinLimit(field: 'name' | 'question' | 'note', text: string): string {
  const most = LESSON_LIMITS[field];
  if (text.length > most) throw new Problem({ code: 'textTooLong', field, length: text.length, most });
  return text;
}

/** Lessons are chosen by name, so no two share one. */
function freeName(typed: string, others: readonly LessonOutline[]): string {
  const name = withinLimit('name', withoutControls(typed).replace(/\s+/g, ' ').trim());
  if (name === '') throw new Problem({ code: 'lessonNeedsName' });
  const taken = others.find((other) => nameKey(other.name) === nameKey(name));
  if (taken) throw new Problem({ code: 'lessonNameTaken', name: taken.name });
  return name;
}

/** Inside a write. Returns its id. */
export function beginLesson(library: Library, name: string): number {
  const others = loadOutlines(library);
  if (others.length >= LESSON_LIMITS.lessons)
    throw new Problem({ code: 'tooManyLessons', most: LESSON_LIMITS.lessons });
  return insertLesson(library, freeName(name, others));
}

/** Inside a write. Without a `place`, a new star goes last and one that is there stays where it is. */
export function putStar(library: Library, id: number, star: number, place?: number): void {
  const lesson = outlineWithId(library, id);
  if (!findStar(library, star)) throw new Problem({ code: 'noSuchStar' });
  if (place === undefined && lesson.stars.includes(star)) return;
  const stars = lesson.stars.filter((other) => other !== star);
  const most = LESSON_LIMITS.starsInLesson;
  if (stars.length >= most) throw new Problem({ code: 'lessonIsFull', name: lesson.name, most });
  stars.splice(place ?? stars.length, 0, star);
  saveOutline(library, { ...lesson, stars });
}

/** Inside a write. */
export function takeStar(library: Library, id: number, star: number): void {
  const lesson = outlineWithId(library, id);
  saveOutline(library, { ...lesson, stars: lesson.stars.filter((other) => other !== star) });
}

export const addLesson = ({ library }: Session, name: string): Promise<number> =>
  library.write(() => beginLesson(library, name));

export const renameLesson = ({ library }: Session, id: number, name: string): Promise<void> =>
  library.write(() => {
    const others = loadOutlines(library).filter((other) => other.id !== id);
    saveOutline(library, { ...outlineWithId(library, id), name: freeName(name, others) });
  });

export const removeLesson = ({ library }: Session, id: number): Promise<void> =>
  library.write(() => deleteLesson(library, outlineWithId(library, id).id));

export const putInLesson = ({ library }: Session, id: number, star: number, place?: number): Promise<void> =>
  library.write(() => putStar(library, id, star, place));

export const takeFromLesson = ({ library }: Session, id: number, star: number): Promise<void> =>
  library.write(() => takeStar(library, id, star));
