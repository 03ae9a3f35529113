import { type SqlBool, sql } from 'kysely';
import { EFFORTS, type Effort, effortRank } from '../chess/evaluation.ts';
import type { Selection } from '../choices/view.ts';
import { LATEST_FIRST, matching } from './filter.ts';
import { type Library, query } from './library.ts';

export interface Wanted {
  effort: Effort;
  /** Only analyses by this evaluator count as done. By default anybody's do, and so do a file's scores. */
  by?: string;
}

function waiting({ effort, by }: Wanted) {
  const lower = EFFORTS.filter((other) => effortRank(other) < effortRank(effort));
  return query.selectFrom('games').where((eb) => {
    if (by === undefined) return eb.or([eb('effort', 'is', null), eb('effort', 'in', lower)]);
    const done = eb
      .selectFrom('digests')
      .select('game')
      .whereRef('game', '=', 'n')
      .where('digests.evaluator', '=', by)
      .where('digests.effort', 'not in', lower);
    return eb.not(eb.exists(done));
  });
}

/** Newest first. */
export const waitingGames = (library: Library, wanted: Wanted, selection: Selection) =>
  library.all(
    waiting(wanted)
      .select(['n', 'id', 'white_who', 'black_who', 'plies', 'result', 'failure'])
      .where(matching(selection))
      .orderBy(LATEST_FIRST),
  );

export const isWaiting = (library: Library, wanted: Wanted, game: number): boolean =>
  library.first(waiting(wanted).select('n').where('n', '=', game)) !== undefined;

/** The games whose main analysis has not been probed, newest first. */
export const unprobedGames = (library: Library, selection: Selection) =>
  library.all(
    query
      .selectFrom('games')
      .select(['id', 'plies'])
      .where(matching(selection))
      .where(sql<SqlBool>`(n, evaluator) IN (SELECT game, evaluator FROM analyses WHERE probes IS NULL)`)
      .orderBy(LATEST_FIRST),
  );
