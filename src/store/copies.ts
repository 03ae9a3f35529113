import { sql } from 'kysely';
import type { Game } from '../chess/game.ts';
import { whoOf } from '../chess/who.ts';
import { kindOf, PLY_LETTERS, TELLING_PLIES } from '../pgn/identity.ts';
import type { Filing, StoredGame } from './games.ts';
import { builtOnce, type Library, query } from './library.ts';

const CUTS = Array.from({ length: TELLING_PLIES }, (_, plies) => `(${plies * PLY_LETTERS})`).join();
const START = 'substr(?1, 1, length(?1) - cuts.column1)';
/** Each is one range of the index, so that no game is looked at whose mark rules it out. */
const OF_OWN_OR_OTHER_KIND = ['mark = ?2', "mark < ?3 || '='", "mark > ?3 || '>'"];
const ON_A_FITTING_DATE = "(played_at IS NULL OR (played_at || '~' > ?4 AND played_at < ?5 || '~') OR mark = ?2)";

const SEARCHES = [
  // This line, and each that it begins with. Most of those are no game's, which one look shows.
  `(VALUES ${CUTS}) AS cuts CROSS JOIN games
   WHERE cuts.column1 < length(?1) AND ${START} = (SELECT line FROM games WHERE line = ${START})
   AND (${OF_OWN_OR_OTHER_KIND.map((mark) => `line = ${START} AND ${mark}`).join(' OR ')})`,
  // A longer line begins with this one only if this one is short. "~" sorts after every letter of a line.
  `games WHERE line > ?1 AND line < ?1 || '~' AND (+${OF_OWN_OR_OTHER_KIND.join(' OR +')})`,
];

// It runs for every game, so it uses nothing that needs a temporary table: no IN, DISTINCT or ORDER BY.
const possibleCopies = builtOnce(
  query
    .selectFrom(
      sql
        .raw<{ n: number; id: string }>(
          `(${SEARCHES.map((search) => `SELECT n, id FROM ${search} AND ${ON_A_FITTING_DATE}`).join(' UNION ALL ')})`,
        )
        .as('found'),
    )
    .select(['n', 'id']),
);

/** Every stored game that may be the same, oldest first. */
export const idsOfPossibleCopies = (library: Library, { line, mark, days }: Filing): string[] =>
  library
    .all(possibleCopies(line, mark, kindOf(mark), ...days))
    .sort((a, b) => a.n - b.n)
    .map(({ id }) => id);

/** More games than this that look alike are no slips of one. */
const MOST_LOOKALIKES = 3;

const idsIfFew = (rows: { id: string }[]): string[] => (rows.length > MOST_LOOKALIKES ? [] : rows.map(({ id }) => id));

const lookalikes = builtOnce(
  query.selectFrom('games').select('id').where('line', '=', '').where('plies', '=', 0).limit(0),
);

/** Games of the same start and length, whatever their tags say. */
export function idsOfLookalikes(library: Library, { line }: Filing, plies: number): string[] {
  return idsIfFew(library.all(lookalikes(line, plies, MOST_LOOKALIKES + 1)));
}

const ofOneDay = builtOnce(
  query
    .selectFrom('games')
    .select('id')
    .where('line', '=', '')
    .where('played_at', 'is', '')
    .where(sql<boolean>`(white || black || coalesce(event, '')) GLOB '*[^ -~]*'`),
);

/** Games of the same start and day with letters that an encoding can garble, in names that the marks would tell apart. */
export const idsWithAccents = (library: Library, { line, playedAt }: Filing): string[] =>
  library.all(ofOneDay(line, playedAt)).map(({ id }) => id);

const meetings = builtOnce(
  query
    .selectFrom('games')
    .select('id')
    .where('white_who', '=', '')
    .where('black_who', '=', '')
    .where('played_at', '=', '')
    .limit(0),
);

/** Games of the same players on the same day, however they begin. */
export function idsOfMeetings(library: Library, game: Game, playedAt: string): string[] {
  return idsIfFew(library.all(meetings(whoOf(game, 'white'), whoOf(game, 'black'), playedAt, MOST_LOOKALIKES + 1)));
}

export function savePair(library: Library, a: StoredGame, b: StoredGame): void {
  library.run(
    query
      .insertInto('pairs')
      .orIgnore()
      .values({ first: Math.min(a.n, b.n), second: Math.max(a.n, b.n) }),
  );
}

export function deletePair(library: Library, a: StoredGame, b: StoredGame): boolean {
  library.markChanged();
  return (
    library.run(
      query.deleteFrom('pairs').where('first', '=', Math.min(a.n, b.n)).where('second', '=', Math.max(a.n, b.n)),
    ) > 0
  );
}

export const countPairs = (library: Library): number =>
  library.first(query.selectFrom('pairs').select(({ fn }) => fn.countAll<number>().as('pairs')))?.pairs ?? 0;

/** The newest first. */
export const loadPairs = (library: Library, most: number): { first: string; second: string }[] =>
  library.all(
    query
      .selectFrom('pairs')
      .innerJoin('games as a', 'a.n', 'first')
      .innerJoin('games as b', 'b.n', 'second')
      .select(['a.id as first', 'b.id as second'])
      .orderBy('b.n', 'desc')
      .orderBy('a.n')
      .limit(most),
  );

const chosenId = builtOnce(
  query.selectFrom('former_ids').select('id').where('id', '=', '').where('by_user', '=', sql.lit(1)),
);

/** Whether the user has said that the record with this id is part of another game. */
export const wasMergedByUser = (library: Library, id: string): boolean => library.first(chosenId(id)) !== undefined;

const newFormerId = builtOnce(query.insertInto('former_ids').orIgnore().values({ id: '', game: 0, by_user: 0 }));

/** So that a record which was merged once finds the same game again. */
export function saveFormerId(library: Library, id: string, { n }: StoredGame): void {
  library.run(newFormerId(id, n, 0));
}

/** The games that may be one with this. */
export const idsPairedWith = (library: Library, { n }: StoredGame): string[] =>
  library
    .all(
      query
        .selectFrom('pairs')
        .innerJoin('games', (join) => join.on(sql`n`, '=', sql`first + second - ${n}`))
        .select('id')
        .where((eb) => eb('first', '=', n).or('second', '=', n)),
    )
    .map(({ id }) => id);

/** Removes a copy, whose ids then lead to the game that stays. */
export function retireCopy(library: Library, copy: StoredGame, kept: StoredGame, isByUser: boolean): void {
  library.run(query.updateTable('former_ids').set({ game: kept.n }).where('game', '=', copy.n));
  saveFormerId(library, copy.id, kept);
  const words = query
    .selectFrom('former_words')
    .select([sql.lit(kept.n).as('game'), 'hash'])
    .where('game', '=', copy.n);
  library.run(query.insertInto('former_words').orIgnore().columns(['game', 'hash']).expression(words));
  if (isByUser) {
    // Neither record may look like a copy of what the two have become.
    saveFormerId(library, kept.id, kept);
    library.run(query.updateTable('former_ids').set({ by_user: 1 }).where('game', '=', kept.n));
  }
  library.run(query.deleteFrom('games').where('n', '=', copy.n));
  library.markChanged();
}
