import type { Lesson, LessonOutline, Star } from '../practice/lesson.ts';
import { builtOnce, type Library, query } from './library.ts';

// No change here raises the library's revision: nothing that is kept under it depends on stars or lessons.

const starOf = ({ id, json }: { id: number; json: string }): Star => ({ ...JSON.parse(json), id });

const stars = query.selectFrom('stars').select(['id', 'json']);
const starsWithGame = builtOnce(stars.where('game_id', '=', '').orderBy('id'));

/** Newest first. */
export const loadStars = (library: Library): Star[] => library.all(stars.orderBy('id', 'desc')).map(starOf);

export const starsOfGame = (library: Library, gameId: string): Star[] => library.all(starsWithGame(gameId)).map(starOf);

/** The ids that stars name and no game has, or once had. */
export const deletedStarredGames = (library: Library): Set<string | null> =>
  new Set(
    library
      .all(
        query
          .selectFrom('stars')
          .select('game_id')
          .where('game_id', 'not in', query.selectFrom('games').select('id'))
          .where('game_id', 'not in', query.selectFrom('former_ids').select('id')),
      )
      .map((row) => row.game_id),
  );

export function findStar(library: Library, id: number): Star | undefined {
  const row = library.first(stars.where('id', '=', id));
  return row && starOf(row);
}

export function insertStar(library: Library, star: Omit<Star, 'id'>): Star {
  const row = query.insertInto('stars').values({ game_id: star.source?.gameId ?? null, json: JSON.stringify(star) });
  return { ...star, id: library.first(row.returning('id'))?.id ?? 0 };
}

export function updateStar(library: Library, { id, ...star }: Star): void {
  const row = { game_id: star.source?.gameId ?? null, json: JSON.stringify(star) };
  library.run(query.updateTable('stars').set(row).where('id', '=', id));
}

const formerWords = builtOnce(
  query.selectFrom('former_words').innerJoin('games', 'n', 'game').select('hash').where('id', '=', ''),
);

export const formerWordsOf = (library: Library, gameId: string): string[] =>
  library.all(formerWords(gameId)).map(({ hash }) => hash);

export function addFormerWords(library: Library, gameId: string, hashes: readonly string[]): void {
  const game = library.first(query.selectFrom('games').select('n').where('id', '=', gameId))?.n;
  if (game !== undefined)
    for (const hash of hashes) library.run(query.insertInto('former_words').orIgnore().values({ game, hash }));
}

/** It leaves every lesson too. */
export function deleteStar(library: Library, id: number): void {
  library.run(query.deleteFrom('stars').where('id', '=', id));
}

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
