import type { HistoryGame } from './history.ts';
import type { MoveTable, Scope } from './move-table.ts';

/** The ways for a kind of finding to pick out games and moves. */
export interface Scopes {
  table: MoveTable;
  /** One object for every kind, since tallies are kept by scope. */
  everything: Scope;
  gamesWhere(test: (game: HistoryGame) => boolean): Scope;
  movesWhere(has: (row: number) => boolean): Scope;
  withTrait(trait: number): Scope;
  /** The same moves as `gamesWhere`, but over every game, as comparisons with the opponents need. */
  movesOfGames(test: (game: HistoryGame) => boolean): Scope;
}

export function scopesOf(table: MoveTable): Scopes {
  const every = [...table.games.keys()];
  const gamesWhere: Scopes['gamesWhere'] = (test) => ({
    games: every.filter((index) => table.games[index] && test(table.games[index])),
  });
  const movesWhere: Scopes['movesWhere'] = (has) => ({ games: every, has });
  return {
    table,
    everything: { games: every },
    gamesWhere,
    movesWhere,
    withTrait: (trait) => movesWhere((row) => ((table.traits[row] ?? 0) & trait) !== 0),
    movesOfGames(test) {
      const marked = new Uint8Array(table.length);
      for (const game of gamesWhere(test).games) marked.fill(1, table.starts[game], table.starts[game + 1]);
      return movesWhere((row) => marked[row] === 1);
    },
  };
}
