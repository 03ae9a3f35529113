import type { HistoryGame } from './history.ts';
import type { MoveTable } from './move-table.ts';
import { type RowMask, rowsOf, rowsWhere, type Scope } from './rows.ts';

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
