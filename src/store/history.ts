import { type SqlBool, sql } from 'kysely';
import { allGamesOf, counted, type Selection, type Whose } from '../choices/view.ts';
import type { StoredDigest } from './analyses.ts';
import { LATEST_FIRST, listed, matching, OLDEST_FIRST } from './filter.ts';
import { clockIn, openingOf } from './games.ts';
import { type Library, query } from './library.ts';

/** Who has scored the selected games, and how many of them. */
export const countEvaluators = (library: Library, selection: Selection): { evaluator: string; games: number }[] =>
  library.all(
    query
      .selectFrom('digests')
      .select(({ fn }) => ['evaluator', fn.countAll<number>().as('games')])
      .where('game', 'in', query.selectFrom('games').select('n').where(matching(selection)))
      .groupBy('evaluator'),
  );

/** `games` differs once one of a player's games has come or gone, and `stamps` once one has changed. */
export function stateOfGames(library: Library, player: Whose): { games: string; stamps: number } {
  const state = query
    .selectFrom('games')
    .select(sql<string>`json_array(count(*), sum(n), (SELECT restores FROM revision))`.as('games'))
    .select(sql<number>`total(stamp)`.as('stamps'));
  return { games: '', stamps: 0, ...library.first(state.where(matching(allGamesOf(player)))) };
}

/** Row numbers, oldest first. They come as one value, which is many times faster than a row for each. */
export function gameNumbers(library: Library, selection: Selection): number[] {
  const numbers = sql<string>`json_group_array(n ORDER BY ${OLDEST_FIRST})`.as('numbers');
  return JSON.parse(
    library.first(query.selectFrom('games').select(numbers).where(matching(selection)))?.numbers ?? '[]',
  );
}

const numbered = (numbers: readonly number[]) => query.selectFrom('games').where('n', 'in', listed(numbers));

export const loadResults = (library: Library, numbers: readonly number[]) =>
  library.all(
    numbered(numbers)
      .select(['id', 'white_who as whiteKey', 'result', 'speed', 'played_at as playedAt', 'place_in_day as placeInDay'])
      .select(sql<SqlBool>`effort IS NULL AND failure IS NULL`.as('isWaiting'))
      .orderBy(OLDEST_FIRST),
  );

/** SQLite would copy every digest to sort them. */
function inOrderOf<Row extends { n: number }>(numbers: readonly number[], rows: readonly Row[]): Row[] {
  const byNumber = new Map(rows.map((row) => [row.n, row]));
  return numbers.map((n) => byNumber.get(n)).filter((row) => row !== undefined);
}

/** Null at any other effort, which spares reading the analysis. */
const quickRecipe = sql<number | null>`CASE WHEN digests.effort = 'quick' THEN
  (SELECT recipe FROM analyses WHERE analyses.game = n AND analyses.evaluator = digests.evaluator) END`;

/** Those of the games that the evaluator has scored, in the order given. */
export const loadDigests = (library: Library, numbers: readonly number[], evaluator: string) =>
  inOrderOf(
    numbers,
    library.all(
      numbered(numbers)
        .innerJoin('digests', 'game', 'n')
        .select(['n', 'id', 'white_who', 'black_who', 'played_at', 'speed', 'clock', 'eco', 'opening', 'family'])
        .select(['result', 'white_rating', 'black_rating', 'rating_pool', 'digests.effort', 'accuracy', 'moves'])
        .select(quickRecipe.as('quickRecipe'))
        .where('digests.evaluator', '=', evaluator),
    ),
  ).map((row) => ({
    id: row.id,
    whiteKey: row.white_who,
    blackKey: row.black_who,
    result: row.result,
    playedAt: row.played_at,
    rating: { white: row.white_rating, black: row.black_rating },
    ratingPool: row.rating_pool,
    speed: row.speed,
    clock: clockIn(row),
    opening: openingOf(row),
    effort: row.effort,
    quickRecipe: row.quickRecipe,
    accuracy: JSON.parse(row.accuracy) as StoredDigest['accuracy'],
    moves: row.moves,
  }));

const newestOf = (player: Whose, games: number) =>
  query
    .selectFrom('games')
    .where(matching(counted(allGamesOf(player))))
    .orderBy(LATEST_FIRST)
    .limit(games);

/** A player's newest analysed games, each with the digest of its main analysis. */
export const loadNewestScored = (library: Library, player: Whose, games: number) =>
  library.all(
    query
      .selectFrom('games')
      .select(['white_who as whiteKey', 'result'])
      .innerJoin('digests', (join) => join.onRef('game', '=', 'n').onRef('digests.evaluator', '=', 'games.evaluator'))
      .select('moves')
      .where('n', 'in', newestOf(player, games).select('n').where('evaluator', 'is not', null)),
  );

/** A player's newest games of one site and speed, the newest first. */
export const newestInPool = (library: Library, player: Whose, pool: string, games: number): string[] =>
  library.all(newestOf(player, games).select('id').where('rating_pool', '=', pool)).map(({ id }) => id);

/** The digest of each game's main analysis, and whether the game has any check. */
export const loadMainDigests = (library: Library, numbers: readonly number[]) =>
  library.all(
    query
      .selectFrom('games')
      .innerJoin('digests', (join) => join.onRef('game', '=', 'n').onRef('digests.evaluator', '=', 'games.evaluator'))
      .select(['id', 'plies', 'moves'])
      .select((eb) =>
        eb.exists(eb.selectFrom('checks').select('ply').whereRef('checks.game', '=', 'n')).as('hasChecks'),
      )
      .where('n', 'in', listed(numbers)),
  );
