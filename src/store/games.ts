import { sql } from 'kysely';
import { type Game, nameKey, type Opening } from '../chess/game.ts';
import { speedOf } from '../chess/time-control.ts';
import { withNotesOf } from '../pgn/notes.ts';
import { isRated, ratingOf } from '../pgn/tags.ts';
import { Problem } from '../problem.ts';
import { listed } from './filter.ts';
import { type Identity, identityOf, idOf, isKnown, isSameGame, localTime } from './identity.ts';
import { type Library, query } from './library.ts';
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

function columnsOf(game: Game, identity: Identity) {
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
    ...identity,
  };
}

export function findGame(library: Library, id: string): StoredGame | undefined {
  const row = library.first(
    query
      .selectFrom('games')
      .innerJoin('bodies', 'game', 'n')
      .select(['n', 'white', 'black', 'result', 'eco', 'opening', 'family', 'json'])
      .where('id', '=', id),
  );
  if (!row) return undefined;
  const { n, white, black, result } = row;
  return { id, n, white, black, result, opening: openingOf(row), ...(JSON.parse(row.json) as Body) };
}

export function loadGame(library: Library, id: string): StoredGame {
  const game = findGame(library, id);
  if (game) return game;
  throw new Problem('notFound', `The library has no game ${id}.`, 'It may have been deleted. See the list of games.');
}

const beginsWith = (whole: Game, part: Game): boolean =>
  whole.fen === part.fen && part.moves.every((move, ply) => move === whole.moves[ply]);

function twinOf(library: Library, game: Game, identity: Identity): StoredGame | undefined {
  const rows = library.all(
    query
      .selectFrom('games')
      .select(['id', 'line_hash', 'url', 'played_at', 'event', 'round', 'result'])
      .where((eb) => eb('line_hash', '=', identity.line_hash).or('url', '=', identity.url ?? '')),
  );
  for (const row of rows) {
    if (!isSameGame(row, identity)) continue;
    // One address can head several games, in a study or a hand-made file, so the moves must agree too.
    const stored = loadGame(library, row.id);
    const [time, storedTime] = [localTime(game), localTime(stored)];
    if (!(row.url && identity.url) && time && storedTime && time !== storedTime) continue;
    const isUnfinishedForm = (part: Game, whole: Game) =>
      (part.result === '*' || part.moves.length === whole.moves.length) && beginsWith(whole, part);
    if (isUnfinishedForm(stored, game) || isUnfinishedForm(game, stored)) return stored;
  }
  return undefined;
}

/** What a second copy adds: the game's end, tags, clocks, scores or more notes. */
function merged(stored: StoredGame, copy: Game): StoredGame {
  if (copy.text === stored.text) return stored;
  if (copy.moves.length > stored.moves.length) return { ...stored, ...copy, text: withNotesOf(copy, stored) };
  const text = withNotesOf(stored, copy);
  if (copy.moves.length < stored.moves.length) return { ...stored, text };
  const known = Object.entries(stored.tags).filter(([, value]) => isKnown(value));
  return {
    ...stored,
    result: stored.result === '*' ? copy.result : stored.result,
    tags: { ...stored.tags, ...copy.tags, ...Object.fromEntries(known) },
    clocks: stored.clocks ?? copy.clocks,
    evals: stored.evals ?? copy.evals,
    text,
  };
}

export interface Added {
  game: StoredGame;
  isNew: boolean;
  /** Whether a copy of a stored game changed it. */
  isUpdated: boolean;
}

/** Call inside a transaction. */
export function addGame(library: Library, game: Game): Added {
  const identity = identityOf(game);
  const twin = twinOf(library, game, identity);
  if (!twin) {
    const id = idOf(identity, localTime(game));
    const row = query.insertInto('games').values({ id, ...columnsOf(game, identity) });
    const n = library.first(row.returning('n'))?.n ?? 0;
    library.run(query.insertInto('bodies').values({ game: n, json: makeBody(game) }));
    return { game: { ...game, id, n }, isNew: true, isUpdated: false };
  }
  const updated = merged(twin, game);
  const json = makeBody(updated);
  if (json === makeBody(twin) && updated.result === twin.result) return { game: twin, isNew: false, isUpdated: false };
  const { n } = twin;
  library.run(query.updateTable('bodies').set({ json }).where('game', '=', n));
  library.run(
    query
      .updateTable('games')
      .set(columnsOf(updated, identityOf(updated)))
      .where('n', '=', n),
  );
  return { game: updated, isNew: false, isUpdated: true };
}

/** Their analyses and cards go with them. */
export function deleteGames(library: Library, ids: readonly string[]): number {
  return library.transaction(() => {
    library.markChanged();
    library.run(query.deleteFrom('cards').where(sql`puzzle ->> 'gameId'`, 'in', listed(ids)));
    return ids.reduce((deleted, id) => deleted + library.run(query.deleteFrom('games').where('id', '=', id)), 0);
  });
}
