import type { OpeningRow, SheetRow } from './sheet.ts';

/** An opening with fewer games is rare. */
export const COMMON_GAMES = 10;

const SORT_VALUES = {
  // Bands, phases and speeds have an order of their own.
  name: (row: SheetRow, index: number) => row.area.opening ?? index,
  games: (row: SheetRow) => row.games.count,
  score: (row: SheetRow) => row.score,
  wins: (row: SheetRow) => row.wins.count,
  draws: (row: SheetRow) => row.draws.count,
  losses: (row: SheetRow) => row.losses.count,
  count: (row: SheetRow) => row.own.count,
  own: (row: SheetRow) => row.own.rate,
  opponents: (row: SheetRow) => row.opponents.rate,
  gap: ({ own, opponents }: SheetRow) =>
    own.rate === null || opponents.rate === null ? null : own.rate - opponents.rate,
};

export type Column = keyof typeof SORT_VALUES;

export interface Sort {
  column: Column;
  isDescending: boolean;
}

/** "own", or "-own" for the highest first. */
export const makeSort = ({ column, isDescending }: Sort): string => `${isDescending ? '-' : ''}${column}`;

export function parseSort(text = ''): Sort | undefined {
  const column = text.replace(/^-/, '');
  return Object.hasOwn(SORT_VALUES, column) ? { column: column as Column, isDescending: column !== text } : undefined;
}

/** Rows without a value come last either way. */
export function sorted<Row extends SheetRow>(rows: readonly Row[], { column, isDescending }: Sort): Row[] {
  return rows
    .map((row, index) => ({ row, value: SORT_VALUES[column](row, index) }))
    .sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = typeof a === 'string' ? a.localeCompare(String(b), 'en') : a - Number(b);
      return isDescending ? -order : order;
    })
    .map(({ row }) => row);
}

/** The text above the table speaks of it. */
const isSpokenOf = ({ marks, isInAnswer }: OpeningRow): boolean => isInAnswer || marks.length > 0;

/**
 * The first `most` openings in an order, and any that are spoken of. Rare ones would fill the top of every order by
 * rate, so they only make up the number. Takes the most played first.
 */
export function shortlist(openings: readonly OpeningRow[], most: number, sort?: Sort): OpeningRow[] {
  const pool = openings.filter((row, index) => index < most || row.games.count >= COMMON_GAMES || isSpokenOf(row));
  return (sort ? sorted(pool, sort) : pool).filter((row, index) => index < most || isSpokenOf(row));
}
