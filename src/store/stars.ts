import type { Star } from '../training/lesson.ts';
import { builtOnce, type Library, query } from './library.ts';

// No change here raises the library's revision: nothing that is kept under it depends on stars or lessons.

export const starOf = ({ id, json }: { id: number; json: string }): Star => ({ ...JSON.parse(json), id });

const stars = query.selectFrom('stars').select(['id', 'json']);
const starsWithGame = builtOnce(stars.where('game_id', '=', '').orderBy('id'));

/** Newest first. */
export const loadStars = (library: Library): Star[] => library.all(stars.orderBy('id', 'desc')).map(starOf);

export const starsOfGame = (library: Library, gameId: string): Star[] => library.all(starsWithGame(gameId)).map(starOf);

export function findStar(library: Library, id: number): Star | undefined {
  const row = library.first(stars.where('id', '=', id));
  return row && starOf(row);
}

export function insertStar(library: Library, star: Omit<Star, 'id'>): Star {
  const row = query.insertInto('stars').values({ game_id: star.source?.gameId ?? null, json: JSON.stringify(star) });
  return { ...star, id: library.first(row.returning('id'))?.id ?? 0 };
}

export function updateStar(library: Library, { id, ...star }: Star): void {
  library.run(
    query
      .updateTable('stars')
      .set({ json: JSON.stringify(star) })
      .where('id', '=', id),
  );
}

/** It leaves every lesson too. */
export function deleteStar(library: Library, id: number): void {
  library.run(query.deleteFrom('stars').where('id', '=', id));
}
