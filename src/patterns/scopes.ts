// Picking out rows of the move table, and going through them.

import type { HistoryGame } from '../history/history.ts';
import { type MoveTable, OPPONENT } from './move-table.ts';

/** For each row of a table, 1 or 0. Every slice is counted many times over, so its test is made only once. */
export type RowMask = Uint8Array;

/** Some moves of some games. Without `rows`, all their moves. */
export interface Scope {
  /** Indexes into `MoveTable.games`, ascending. */
  games: readonly number[];
  /** What it says of other games' rows means nothing. */
  rows?: RowMask;
}

/** The rows whose value in a column passes a test. */
export function rowsWhere({ length }: MoveTable, column: Uint8Array, test: (value: number) => boolean): RowMask {
  const passes = new Uint8Array(256).map((_, value) => Number(test(value)));
  const rows = new Uint8Array(length);
  for (let row = 0; row < length; row++) rows[row] = passes[column[row] ?? 0] ?? 0;
  return rows;
}

const MOST_NUMBER = 0xffff;

/** A game's rows are in the order of play, so it is found by halving. */
function firstRowFrom({ starts, number }: MoveTable, game: number, wanted: number): number {
  let low = starts[game] ?? 0;
  let high = starts[game + 1] ?? 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((number[middle] ?? 0) < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The moves of some games with these numbers, both included. */
export function movesNumbered(table: MoveTable, games: Scope['games'], first: number, last = MOST_NUMBER): Scope {
  const rows = new Uint8Array(table.length);
  for (const game of games) rows.fill(1, firstRowFrom(table, game, first), firstRowFrom(table, game, last + 1));
  return { games, rows };
}

export function forEachRow(
  { starts }: MoveTable,
  { games, rows }: Scope,
  visit: (row: number, game: number) => void,
): void {
  for (const game of games) {
    for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++) {
      if (!rows || rows[row] === 1) visit(row, game);
    }
  }
}

export function forEachError(
  { errors, errorStarts }: MoveTable,
  { games, rows }: Scope,
  visit: (row: number, game: number) => void,
): void {
  for (const game of games) {
    for (let error = errorStarts[game] ?? 0, end = errorStarts[game + 1] ?? 0; error < end; error++) {
      const row = errors[error] ?? 0;
      if (!rows || rows[row] === 1) visit(row, game);
    }
  }
}

/** How many of the player's moves in a game a mask holds. */
export function ownMovesIn({ starts, side, ownRows }: MoveTable, game: number, rows?: RowMask): number {
  if (!rows) return ownRows[game] ?? 0;
  let moves = 0;
  // Sides and masks are both 0 or 1, which spares a branch that cannot be predicted.
  for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++)
    moves += (rows[row] ?? 0) & ((side[row] ?? 0) ^ OPPONENT);
  return moves;
}

/** The same for both sides together. */
export function allMovesIn({ starts }: MoveTable, game: number, rows?: RowMask): number {
  const end = starts[game + 1] ?? 0;
  if (!rows) return end - (starts[game] ?? 0);
  let moves = 0;
  for (let row = starts[game] ?? 0; row < end; row++) moves += rows[row] ?? 0;
  return moves;
}

/** The rows that a scope holds. The mask may be the scope's own, so it must not be changed. */
export function rowsOf({ length, starts }: MoveTable, { games, rows }: Scope): RowMask {
  if (rows && games.length === starts.length - 1) return rows;
  const held = new Uint8Array(length);
  for (const game of games) {
    const start = starts[game] ?? 0;
    if (rows) held.set(rows.subarray(start, starts[game + 1]), start);
    else held.fill(1, start, starts[game + 1]);
  }
  return held;
}

/** The ways for a kind of finding to pick out games and moves. */
export interface Scopes {
  table: MoveTable;
  /** One object for every kind, since tallies are kept by scope. */
  everything: Scope;
  gamesWhere(test: (game: HistoryGame) => boolean): Scope;
  movesIn(rows: RowMask): Scope;
  withTrait(trait: number): Scope;
  /** The same moves as `gamesWhere`, but over every game, as comparisons with the opponents need. */
  movesOfGames(test: (game: HistoryGame) => boolean): Scope;
}

export function scopesOf(table: MoveTable): Scopes {
  const every = [...table.games.keys()];
  const gamesWhere: Scopes['gamesWhere'] = (test) => ({
    games: every.filter((index) => table.games[index] && test(table.games[index])),
  });
  const movesIn: Scopes['movesIn'] = (rows) => ({ games: every, rows });
  return {
    table,
    everything: { games: every },
    gamesWhere,
    movesIn,
    withTrait: (trait) => movesIn(rowsWhere(table, table.traits, (traits) => (traits & trait) !== 0)),
    movesOfGames: (test) => movesIn(rowsOf(table, gamesWhere(test))),
  };
}
