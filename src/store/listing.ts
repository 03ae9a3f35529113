import { sql } from 'kysely';
import { byColor } from '../chess/game.ts';
import type { GameSummary } from '../chess/game-summary.ts';
import { clockInWords } from '../chess/time/clock.ts';
import type { NameCount } from '../chess/who.ts';
import type { Page, Selection, View } from '../choices/view.ts';
import type { Notice } from '../notices/notice.ts';
import { byText } from '../wording.ts';
import { parseFailure } from './failures.ts';
import { matching, OLDEST_FIRST, playedAs } from './filter.ts';
import { clockIn, openingOf } from './games.ts';
import { type Library, query } from './library.ts';
import type { GamesTable } from './schema.ts';

function clockFieldsOf(row: Pick<GamesTable, 'clock' | 'speed'>): Pick<GameSummary, 'clock' | 'clockText'> {
  const sides = clockIn(row);
  const { white, black } = byColor((color) => sides[color] && clockInWords(sides[color]));
  const text = white === black ? white : `${white ?? 'unknown'} against ${black ?? 'unknown'}`;
  return {
    clock: byColor((color) => sides[color] && { initial: sides[color].initial, increment: sides[color].increment }),
    clockText: row.speed === 'daily' ? 'Daily' : text,
  };
}

function gamesOn(view: View, page: Page) {
  const { scale } = view;
  const keys = view.player?.keys ?? [];
  const bySide = (asWhite: string, asBlack: string) =>
    sql`iif(${playedAs('black', keys)}, ${sql.ref(asBlack)}, ${sql.ref(asWhite)})`;
  const order = {
    date: sql.ref('played_at'),
    accuracy: bySide(`white_${scale}`, `black_${scale}`),
    length: sql.ref('plies'),
    opponent: bySide('black_key', 'white_key'),
    opening: sql.ref('opening'),
    added: sql.ref('n'),
  }[page.sort];
  const direction = page.ascending ? 'asc' : 'desc';
  return query
    .selectFrom('games')
    .where(matching(view))
    .orderBy(order, (by) => by[direction]().nullsLast())
    .$if(page.sort === 'date', (games) => games.orderBy('place_in_day', direction))
    .orderBy('n', direction)
    .limit(page.limit ?? -1)
    .offset(page.offset);
}

/** The games of `listGames`, for a caller that loads them anyway. */
export const listIds = (library: Library, view: View, page: Page): Pick<GameSummary, 'id' | 'analysed'>[] =>
  library
    .all(gamesOn(view, page).select(['id', 'effort']))
    .map(({ id, effort }) => ({ id, analysed: effort !== null }));

export function listGames(library: Library, view: View, page: Page): GameSummary<Notice>[] {
  const { scale } = view;
  const keys = view.player?.keys ?? [];
  return library.all(gamesOn(view, page).selectAll()).map((row) => ({
    id: row.id,
    white: row.white,
    black: row.black,
    result: row.result,
    plies: row.plies,
    analysed: row.effort !== null,
    playedAt: row.played_at,
    url: row.url,
    speed: row.speed,
    timeControl: row.time_control,
    ...clockFieldsOf(row),
    rated: row.rated === null ? null : row.rated === 1,
    hasComputer: row.has_computer === 1,
    rating: { white: row.white_rating, black: row.black_rating },
    opening: openingOf(row),
    color: keys.includes(row.white_who) ? 'white' : keys.includes(row.black_who) ? 'black' : null,
    evaluator: row.evaluator,
    effort: row.effort,
    accuracy: { white: row[`white_${scale}`], black: row[`black_${scale}`] },
    failure: parseFailure(row.failure),
  }));
}

/** Oldest first. */
export const gameIds = (library: Library, selection: Selection): string[] =>
  library
    .all(query.selectFrom('games').select('id').where(matching(selection)).orderBy(OLDEST_FIRST))
    .map((row) => row.id);

export interface GameCounts {
  games: number;
  analysed: number;
  failed: number;
}

export function countGames(library: Library, selection: Selection): GameCounts {
  const counts = query
    .selectFrom('games')
    .select(({ fn }) => [
      fn.countAll<number>().as('games'),
      fn.count<number>('effort').as('analysed'),
      fn.count<number>('failure').as('failed'),
    ]);
  return { games: 0, analysed: 0, failed: 0, ...library.first(counts.where(matching(selection))) };
}

export const countComputerGames = (library: Library, selection: Selection): number =>
  library.first(
    query
      .selectFrom('games')
      .select(({ fn }) => fn.countAll<number>().as('games'))
      .where('has_computer', '=', 1)
      .where(matching(selection)),
  )?.games ?? 0;

/** Every name in the games, the most frequent first. In a browser, SQLite is slow to group them. */
export function countNames(library: Library, selection: Selection): NameCount[] {
  const sides = sql<string>`json_group_array(json_array(white_who, white, black_who, black))`.as('sides');
  const json = library.first(query.selectFrom('games').select(sides).where(matching(selection)))?.sides ?? '[]';
  const counts = new Map<string, NameCount>();
  function add(key: string, name: string): void {
    const count = counts.get(key) ?? { key, name, games: 0 };
    count.games++;
    if (name < count.name) count.name = name;
    if (key !== '?') counts.set(key, count);
  }
  for (const [whiteKey, white, blackKey, black] of JSON.parse(json) as [string, string, string, string][]) {
    add(whiteKey, white);
    add(blackKey, black);
  }
  return [...counts.values()].sort((a, b) => b.games - a.games || byText(a.key, b.key));
}

/** Of the newest game that has one. */
export function newestFailure(library: Library): Notice | null {
  const failed = query.selectFrom('games').select('failure').where('failure', 'is not', null);
  return parseFailure(library.first(failed.orderBy('n', 'desc').limit(1))?.failure ?? null);
}
