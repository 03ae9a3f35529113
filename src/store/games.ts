import { sql } from 'kysely';
import { hasComputer } from '../chess/computer.ts';
import { type Game, nameKey, type Opening } from '../chess/game.ts';
import { isLegalLine } from '../chess/notation.ts';
import { startPosition } from '../chess/position.ts';
import { poolKeyOf } from '../chess/rating.ts';
import { type Timing, timingOf } from '../chess/time/timing.ts';
import { whoOf } from '../chess/who.ts';
import { hashOf } from '../hash.ts';
import type { Identity, Lookup } from '../pgn/identity.ts';
import { isRated } from '../pgn/tags.ts';
import { isProblem, Problem } from '../problem.ts';
import { leaveOut, takeBack } from './deleted-games.ts';
import { listed, withIds } from './filter.ts';
import { builtOnce, type Library, query } from './library.ts';
import { savePath } from './paths.ts';
import type { GamesTable } from './schema.ts';

export interface StoredGame extends Game {
  id: string;
  /** The row number, which other tables refer to. */
  n: number;
}

type Body = Pick<Game, 'fen' | 'moves' | 'tags' | 'bookPlies' | 'clocks' | 'evals' | 'text'>;

const newBody = builtOnce(query.replaceInto('bodies').values({ game: 0, json: '', checksum: '' }));

function saveBody(library: Library, n: number, { fen, moves, tags, bookPlies, clocks, evals, text }: Game): void {
  const json = JSON.stringify({ fen, moves, tags, bookPlies, clocks, evals, text } satisfies Body);
  library.run(newBody(n, json, hashOf(json)));
}

/** All that can be checked of a game that was stored without a checksum. */
const makesSense = ({ fen, moves, tags, text }: Body): boolean =>
  [text, ...Object.values(tags)].every((each) => typeof each === 'string') && isLegalLine(startPosition(fen), moves);

function bodyIn(json: string, checksum: string | null): Body | undefined {
  if (checksum !== null && checksum !== hashOf(json)) return undefined;
  try {
    const body: Body = JSON.parse(json);
    return checksum !== null || makesSense(body) ? body : undefined;
  } catch {
    return undefined;
  }
}

export const openingOf = ({ eco, opening, family }: Pick<GamesTable, 'eco' | 'opening' | 'family'>): Opening | null =>
  eco && opening && family ? { eco, name: opening, family } : null;

export const clockIn = ({ clock }: Pick<GamesTable, 'clock'>): Timing['clock'] =>
  clock === null ? { white: null, black: null } : JSON.parse(clock);

/** What a game is stored under. */
export type Filing = Identity & Lookup;

function columnsOf(game: Game, { line, mark, url, playedAt, placeInDay, event, ratings }: Filing) {
  const rated = isRated(game.tags);
  const { speed, clock } = timingOf(game);
  return {
    white: game.white,
    black: game.black,
    white_key: nameKey(game.white),
    black_key: nameKey(game.black),
    white_who: whoOf(game, 'white'),
    black_who: whoOf(game, 'black'),
    white_rating: ratings.white,
    black_rating: ratings.black,
    rating_pool: poolKeyOf(game, { speed, clock }),
    result: game.result,
    speed,
    time_control: game.tags.TimeControl ?? null,
    clock: JSON.stringify(clock),
    rated: rated === null ? null : Number(rated),
    has_computer: Number(hasComputer(game)),
    eco: game.opening?.eco ?? null,
    opening: game.opening?.name ?? null,
    family: game.opening?.family ?? null,
    plies: game.moves.length,
    played_at: playedAt,
    place_in_day: placeInDay,
    line,
    mark,
    url,
    event,
  };
}

const withId = query
  .selectFrom('games')
  .select(['id', 'n', 'white', 'black', 'result', 'eco', 'opening', 'family'])
  .where(sql<boolean>`n = coalesce((SELECT n FROM games WHERE id = ?1), (SELECT game FROM former_ids WHERE id = ?1))`);
const gameWithId = builtOnce(withId.leftJoin('bodies', 'game', 'n').select(['json', 'checksum']));
const gameWithoutBody = builtOnce(withId);

const bodyLength = builtOnce(withId.leftJoin('bodies', 'game', 'n').select(sql`length(json)`.as('length')));

/** Ask outside a write: one that meets a page which SQLite cannot read fails as a whole. */
export function hasBrokenPages(library: Library, id: string): boolean {
  try {
    library.first(bodyLength(id));
    return false;
  } catch (error) {
    if (isProblem(error, 'libraryDamaged')) return true;
    throw error;
  }
}

/** Where SQLite cannot read a game's body, the rest of the game is still known. */
function rowWithId(library: Library, id: string) {
  try {
    return library.first(gameWithId(id));
  } catch (error) {
    if (!isProblem(error, 'libraryDamaged')) throw error;
    const row = library.first(gameWithoutBody(id));
    return row && { ...row, json: null, checksum: null };
  }
}

/** A game whose moves and text can no longer be read. */
export type DamagedGame = Pick<StoredGame, 'id' | 'n' | 'white' | 'black'> & { isDamaged: true };

export const damageOf = ({ id, white, black }: DamagedGame) => ({ code: 'gameDamaged', id, white, black }) as const;

/** The id of a copy that was merged leads to the game that it became part of. */
export function findGameOrDamage(library: Library, wanted: string): StoredGame | DamagedGame | undefined {
  const row = rowWithId(library, wanted);
  if (!row) return undefined;
  const { id, n, white, black, result } = row;
  const body = row.json !== null && bodyIn(row.json, row.checksum);
  return body
    ? { id, n, white, black, result, opening: openingOf(row), ...body }
    : { id, n, white, black, isDamaged: true };
}

/** Throws for a damaged game. */
export function findGame(library: Library, wanted: string): StoredGame | undefined {
  const found = findGameOrDamage(library, wanted);
  if (!found || !('isDamaged' in found)) return found;
  throw new Problem(damageOf(found));
}

/** For work on many games, which passes over a damaged one. */
export function findWholeGame(library: Library, wanted: string): StoredGame | undefined {
  const found = findGameOrDamage(library, wanted);
  return found && 'isDamaged' in found ? undefined : found;
}

export function loadGame(library: Library, id: string): StoredGame {
  const game = findGame(library, id);
  if (game) return game;
  throw new Problem({ code: 'noSuchGame', id });
}

const gamesAt = builtOnce(query.selectFrom('games').select('id').where('url', '=', ''));

export const idsAt = (library: Library, url: string): string[] => library.all(gamesAt(url)).map(({ id }) => id);

let newGame: ReturnType<typeof builtOnce> | undefined;
// With RETURNING, an insert takes three times as long.
const lastRow = builtOnce(query.selectNoFrom(sql<number>`last_insert_rowid()`.as('n')));

export function insertGame(library: Library, id: string, game: Game, filing: Filing): StoredGame {
  const row = { id, stamp: Math.floor(Math.random() * 2 ** 31), ...columnsOf(game, filing) };
  newGame ??= builtOnce(query.insertInto('games').values(row));
  library.run(newGame(...Object.values(row)));
  const n = library.first(lastRow())?.n ?? 0;
  saveBody(library, n, game);
  savePath(library, n, game);
  if (filing.url) takeBack(library, filing.url);
  library.markChanged();
  return { ...game, id, n };
}

export function updateGame(library: Library, game: StoredGame, filing: Filing): void {
  refileGame(library, game, filing);
  savePath(library, game.n, game);
}

/** For a game whose moves are as they were. */
export function refileGame(library: Library, game: StoredGame, filing: Filing): void {
  saveBody(library, game.n, game);
  library.run(query.updateTable('games').set(columnsOf(game, filing)).where('n', '=', game.n));
  if (filing.url) takeBack(library, filing.url);
  library.markChanged();
}

/** For one without a checksum that is found to have changed. No text has this one. */
export function markDamaged(library: Library, { n }: StoredGame): void {
  library.run(query.updateTable('bodies').set({ checksum: 'damaged' }).where('game', '=', n));
  library.markChanged();
}

/** Their analyses go with them. Returns the ids of those that were there. */
export function deleteGames(library: Library, wanted: readonly string[]): string[] {
  const ids = library.all(query.selectFrom('games').select('id').where(withIds(wanted))).map(({ id }) => id);
  leaveOut(library, ids);
  library.run(query.deleteFrom('games').where('id', 'in', listed(ids)));
  library.markChanged();
  return ids;
}
