import type { Lesson } from '../training/lesson.ts';
import { type Library, query } from './library.ts';

export function findLesson(library: Library, id: number): Lesson | undefined {
  const lesson = library.first(query.selectFrom('lessons').selectAll().where('id', '=', id));
  const stars = query.selectFrom('lesson_stars').innerJoin('stars', 'stars.id', 'star').where('lesson', '=', id);
  const rows = library.all(stars.select(['id', 'json']).orderBy('place'));
  return lesson && { ...lesson, stars: rows.map((row) => ({ ...JSON.parse(row.json), id: row.id })) };
}
