import { createHash } from 'node:crypto';
import { type Game, nameKey } from '../chess/game.ts';
import { gameUrl, playedAt } from '../pgn/tags.ts';
import type { GamesTable } from './schema.ts';

/** What tells one game from another. */
export type Identity = Pick<GamesTable, 'line_hash' | 'url' | 'played_at' | 'event' | 'round' | 'result'>;

const hashOf = (...parts: (string | null)[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);

/** `?`, `-` and `????.??.??` say nothing. */
export const isKnown = (tag: string | undefined): tag is string => /[^?.:\s-]/.test(tag ?? '');

const known = (tag: string | undefined): string | null => (isKnown(tag) ? tag : null);

/** Its time zone is unknown, so it tells games apart but does not order them. */
export const localTime = ({ tags }: Game): string | null => known(tags.Time ?? tags.StartTime);

export const identityOf = (game: Game): Identity => ({
  line_hash: hashOf(game.fen, game.moves.join(' '), nameKey(game.white), nameKey(game.black)),
  url: gameUrl(game.tags),
  played_at: playedAt(game.tags),
  event: known(game.tags.Event),
  round: known(game.tags.Round),
  result: game.result,
});

/** The same in every library that gets the game in the same form. */
export const idOf = ({ line_hash, url, played_at, event, round, result }: Identity, time: string | null): string =>
  hashOf(line_hash, url, played_at, event, round, result, time);

const agree = (a: string | null, b: string | null): boolean => a === null || b === null || a === b;

/** For two records of the same players and moves: whether nothing in their tags sets them apart. */
export function isSameGame(a: Identity, b: Identity): boolean {
  if (a.url && b.url) return a.url === b.url;
  const [first, second] = [a.played_at ?? '', b.played_at ?? ''];
  const haveDays = Math.min(first.length, second.length) >= 'YYYY-MM-DD'.length;
  return (
    (first.startsWith(second) || second.startsWith(first)) &&
    agree(a.round, b.round) &&
    (haveDays || agree(a.event, b.event)) &&
    (a.result === b.result || a.result === '*' || b.result === '*')
  );
}
