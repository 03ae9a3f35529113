import { sql } from 'kysely';
import type { Color, Game } from '../chess/game.ts';
import { makePath } from '../chess/path.ts';
import { LATEST_FIRST, listed, OLDEST_FIRST } from './filter.ts';
import { builtOnce, type Library, query } from './library.ts';

const newPath = builtOnce(query.replaceInto('paths').values({ game: 0, steps: new Uint8Array() }));

export function savePath(library: Library, n: number, game: Game): void {
  library.run(newPath(n, makePath(game)));
}

export const idsWithoutPath = (library: Library): string[] =>
  library
    .all(query.selectFrom('paths').innerJoin('games', 'n', 'game').select('id').where('steps', 'is', null))
    .map(({ id }) => id);

const withPaths = (numbers: readonly number[]) =>
  query
    .selectFrom('games')
    .innerJoin('paths', 'paths.game', 'n')
    .where('n', 'in', listed(numbers))
    .select(['id', sql<Uint8Array>`steps`.as('steps')]);

/** Oldest first, each with its digest if the evaluator has scored it. */
export const loadPaths = (library: Library, numbers: readonly number[], evaluator: string) =>
  library.all(
    withPaths(numbers)
      .leftJoin('digests', (join) => join.onRef('digests.game', '=', 'n').on('digests.evaluator', '=', evaluator))
      .select(['white_who as whiteKey', 'result', 'played_at as playedAt', 'moves'])
      .orderBy(OLDEST_FIRST),
  );

/** Each with its settlement by the evaluator, as JSON. */
export const loadPathsToSettle = (library: Library, numbers: readonly number[], evaluator: string) =>
  library.all(
    withPaths(numbers)
      .leftJoin('settlements', (join) =>
        join.onRef('settlements.game', '=', 'n').on('settlements.evaluator', '=', evaluator),
      )
      .select('json as settlement'),
  );

/** The games that a name has had as one colour, newest first. */
export const pathsOf = (library: Library, who: string, color: Color) =>
  library.all(
    query
      .selectFrom('games')
      .innerJoin('paths', 'paths.game', 'n')
      .select(['id', sql<Uint8Array>`steps`.as('steps')])
      .where(`${color}_who`, '=', who)
      .where('steps', 'is not', null)
      .orderBy(LATEST_FIRST),
  );
