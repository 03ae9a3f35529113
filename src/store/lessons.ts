import type { Lesson, LessonOutline } from '../training/lesson.ts';
import { type Library, query } from './library.ts';
import { starOf } from './stars.ts';

export function findLesson(library: Library, id: number): Lesson | undefined {
  const lesson = library.first(query.selectFrom('lessons').selectAll().where('id', '=', id));
  const stars = query.selectFrom('lesson_stars').innerJoin('stars', 'stars.id', 'star').where('lesson', '=', id);
  const rows = library.all(stars.select(['id', 'json']).orderBy('place'));
  return lesson && { ...lesson, stars: rows.map(starOf) };
}

/** Newest first. */
export function loadOutlines(library: Library): LessonOutline[] {
  const lessons = library.all(query.selectFrom('lessons').selectAll().orderBy('id', 'desc'));
  const starsIn = new Map(lessons.map(({ id }) => [id, [] as number[]]));
  for (const { lesson, star } of library.all(query.selectFrom('lesson_stars').selectAll().orderBy('place')))
    starsIn.get(lesson)?.push(star);
  return lessons.map((lesson) => ({ ...lesson, stars: starsIn.get(lesson.id) ?? [] }));
}

export const insertLesson = (library: Library, name: string): number =>
  library.first(query.insertInto('lessons').values({ name }).returning('id'))?.id ?? 0;

export function saveOutline(library: Library, { id, name, stars }: LessonOutline): void {
  library.run(query.updateTable('lessons').set({ name }).where('id', '=', id));
  library.run(query.deleteFrom('lesson_stars').where('lesson', '=', id));
  if (stars.length > 0)
    library.run(query.insertInto('lesson_stars').values(stars.map((star, place) => ({ lesson: id, star, place }))));
}

/** Its stars stay. */
export function deleteLesson(library: Library, id: number): void {
  library.run(query.deleteFrom('lessons').where('id', '=', id));
}
