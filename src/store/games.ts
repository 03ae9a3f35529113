import { sql } from 'kysely';
import { type Game, nameKey, type Opening } from '../chess/game.ts';
import { speedOf } from '../chess/time-control.ts';
import type { Identity } from '../pgn/identity.ts';
import { isRated, ratingOf } from '../pgn/tags.ts';
import { Problem } from '../problem.ts';
import { listed } from './filter.ts';
import { builtOnce, type Library, query } from './library.ts';
import { savePath } from './paths.ts';
import type { GamesTable } from './schema.ts';

export interface StoredGame extends Game {
  id: string;
  /** The row number, which other tables refer to. */
  n: number;
}

type Body = Pick<Game, 'fen' | 'moves' | 'tags' | 'bookPlies' | 'clocks' | 'evals' | 'text'>;

const makeBody = ({ fen, moves, tags, bookPlies, clocks, evals, text }: Game): string =>
  JSON.stringify({ fen, moves, tags, bookPlies, clocks, evals, text } satisfies Body);

export const openingOf = ({ eco, opening, family }: Pick<GamesTable, 'eco' | 'opening' | 'family'>): Opening | null =>
  eco && opening && family ? { eco, name: opening, family } : null;

function columnsOf(game: Game, { lineHash, playedAt, ...identity }: Identity) {
  const rated = isRated(game.tags);
  return {
    white: game.white,
    black: game.black,
    white_key: nameKey(game.white),
    black_key: nameKey(game.black),
    white_rating: ratingOf(game.tags.WhiteElo),
    black_rating: ratingOf(game.tags.BlackElo),
    speed: speedOf(game.tags),
    time_control: game.tags.TimeControl ?? null,
    rated: rated === null ? null : Number(rated),
    eco: game.opening?.eco ?? null,
    opening: game.opening?.name ?? null,
    family: game.opening?.family ?? null,
    plies: game.moves.length,
    line_hash: lineHash,
    played_at: playedAt,
    ...identity,
  };
}

const gameWithId = builtOnce(
  query
    .selectFrom('games')
    .innerJoin('bodies', 'game', 'n')
    .select(['n', 'white', 'black', 'result', 'eco', 'opening', 'family', 'json'])
    .where('id', '=', ''),
);

export function findGame(library: Library, id: string): StoredGame | undefined {
  const row = library.first(gameWithId(id));
  if (!row) return undefined;
  const { n, white, black, result } = row;
  return { id, n, white, black, result, opening: openingOf(row), ...(JSON.parse(row.json) as Body) };
}

export function loadGame(library: Library, id: string): StoredGame {
  const game = findGame(library, id);
  if (game) return game;
  throw new Problem({ code: 'noSuchGame', id });
}

const gamesWithLineOrUrl = builtOnce(
  query
    .selectFrom('games')
    .select(['id', 'line_hash as lineHash', 'url', 'played_at as playedAt', 'event', 'round', 'result'])
    .where((eb) => eb('line_hash', '=', '').or('url', '=', '')),
);

/** The games with the same players and moves, or the same address. */
export const similarGames = (library: Library, { lineHash, url }: Identity): (Identity & { id: string })[] =>
  library.all(gamesWithLineOrUrl(lineHash, url ?? ''));

export function insertGame(library: Library, id: string, game: Game, identity: Identity): StoredGame {
  const row = query.insertInto('games').values({ id, ...columnsOf(game, identity) });
  const n = library.first(row.returning('n'))?.n ?? 0;
  library.run(query.insertInto('bodies').values({ game: n, json: makeBody(game) }));
  savePath(library, n, game);
  library.markChanged();
  return { ...game, id, n };
}

/** False if there is nothing new to store. */
export function updateGame(library: Library, stored: StoredGame, game: Game, identity: Identity): boolean {
  const json = makeBody(game);
  if (json === makeBody(stored) && game.result === stored.result) return false;
  library.run(query.updateTable('bodies').set({ json }).where('game', '=', stored.n));
  library.run(query.updateTable('games').set(columnsOf(game, identity)).where('n', '=', stored.n));
  savePath(library, stored.n, game);
  library.markChanged();
  return true;
}

/** Their analyses and cards go with them. */
export function deleteGames(library: Library, ids: readonly string[]): number {
  library.markChanged();
  library.run(query.deleteFrom('cards').where(sql`puzzle ->> 'gameId'`, 'in', listed(ids)));
  return ids.reduce((deleted, id) => deleted + library.run(query.deleteFrom('games').where('id', '=', id)), 0);
}
