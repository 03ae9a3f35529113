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
