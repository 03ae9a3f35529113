// The rows of a sheet, and their order.

import type { Counted } from '../../history/lists.ts';
import type { Area, Party } from './areas.ts';
import type { Against } from './heat.ts';

/** One side's moves of the grade, among its undecided moves in an area. */
export interface Figure extends Counted {
  moves: number;
  /** Null without a move. */
  rate: number | null;
}

export interface SheetRow extends Record<Party, Figure & { interval: [number, number] }> {
  area: Area;
  name: string;
  games: Counted;
  wins: Counted;
  draws: Counted;
  losses: Counted;
  /** The share of the points in finished games. */
  score: number | null;
  /** Too few games or moves for its rate to mean much. */
  isThin: boolean;
  marks: number[];
}

export interface HeatCell extends Record<Party, Figure> {
  area: Area;
  againstUsual: Against;
  againstOpponents: Against;
  marks: number[];
}

export interface OpeningRow extends SheetRow {
  /** One for each of `Sheet.moveNumbers`. */
  cells: HeatCell[];
  isInAnswer: boolean;
}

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

export interface RowSort {
  column: Column;
  isDescending: boolean;
}

/** "own", or "-own" for the highest first. */
export const makeSort = ({ column, isDescending }: RowSort): string => `${isDescending ? '-' : ''}${column}`;

export function parseSort(text = ''): RowSort | undefined {
  const column = text.replace(/^-/, '');
  return Object.hasOwn(SORT_VALUES, column) ? { column: column as Column, isDescending: column !== text } : undefined;
}

/** Rows without a value come last either way. */
export function sorted<Row extends SheetRow>(rows: readonly Row[], { column, isDescending }: RowSort): Row[] {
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
export function shortlist(openings: readonly OpeningRow[], most: number, sort?: RowSort): OpeningRow[] {
  const pool = openings.filter((row, index) => index < most || row.games.count >= COMMON_GAMES || isSpokenOf(row));
  return (sort ? sorted(pool, sort) : pool).filter((row, index) => index < most || isSpokenOf(row));
}
