import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Game, nameKey, type Result } from '../chess/game.ts';
import { gameUrl, playedAt } from './tags.ts';

/** What tells one game from another. */
export interface Identity {
  /** Of the players and the moves. */
  lineHash: string;
  url: string | null;
  playedAt: string | null;
  event: string | null;
  round: string | null;
  result: Result;
}

const hashOf = (...parts: (string | null)[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, 8));

/** `?`, `-` and `????.??.??` say nothing. */
export const isKnown = (tag: string | undefined): tag is string => /[^?.:\s-]/.test(tag ?? '');

const known = (tag: string | undefined): string | null => (isKnown(tag) ? tag : null);

/** Its time zone is unknown, so it tells games apart but does not order them. */
export const localTime = ({ tags }: Game): string | null => known(tags.Time ?? tags.StartTime);

export const identityOf = (game: Game): Identity => ({
  lineHash: hashOf(game.fen, game.moves.join(' '), nameKey(game.white), nameKey(game.black)),
  url: gameUrl(game.tags),
  playedAt: playedAt(game.tags),
  event: known(game.tags.Event),
  round: known(game.tags.Round),
  result: game.result,
});

/** The same in every library that gets the game in the same form. */
export const idOf = (game: Game, identity: Identity): string =>
  hashOf(
    identity.lineHash,
    identity.url,
    identity.playedAt,
    identity.event,
    identity.round,
    identity.result,
    localTime(game),
  );
