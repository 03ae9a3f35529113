import { hasComputer } from '../chess/computer.ts';
import type { Game } from '../chess/game.ts';
import { CHAPTER_TAGS, gameUrl, hasLichessEvent, isBroadcast, isChapter, siteOf } from '../chess/origin.ts';
import { timingOf } from '../chess/time/timing.ts';
import { DAY_MS } from '../day.ts';
import { playedAt } from './dates.ts';
import { isKnown } from './tags.ts';

/** How long after its date a game can still be going on, in any time zone. */
const LONGEST_MS = { timed: 3 * DAY_MS, daily: 730 * DAY_MS };

/** Its apps add their own name, as in "Chess.com iPhone". */
const isChesscom = (tags: Game['tags']): boolean =>
  siteOf(tags) === 'chesscom' || /^chess\.com \w/i.test(tags.Site ?? '');

/** A year or a month counts from its end. */
function latestStart(date: string): number {
  const days = { 4: 366, 7: 31 }[date.length] ?? 0;
  return Date.parse(date.slice(0, 'YYYY-MM-DD'.length)) + days * DAY_MS;
}

/** For a site's game that has no result and does not say why. */
function mayGoOn(game: Game, now: number): boolean {
  const { tags } = game;
  if (hasComputer(game) || CHAPTER_TAGS.some((name) => name in tags)) return false;
  const [{ speed }, date] = [timingOf(game), playedAt(tags)];
  if (speed === 'daily' && isChesscom(tags)) return true;
  // Up to format 7, a game imported into Lichess was stored like this.
  if (speed === 'daily' && game.white === 'Anonymous' && game.black === 'Anonymous') return false;
  // An analysis board names its site too, so without an address it takes a date, and a speed or the site's own event.
  const isPlayedThere =
    speed !== 'unknown' || /^(?:live chess|let's play)/i.test(tags.Event ?? '') || hasLichessEvent(tags);
  if (!gameUrl(tags) && (date === null || !isPlayedThere)) return false;
  const longest = speed === 'daily' ? LONGEST_MS.daily : LONGEST_MS.timed;
  return date === null || now < latestStart(date) + longest;
}

/**
 * Whether a game is, or could be, in progress on Lichess or Chess.com, where an engine's help gets a player banned.
 * An unfinished scoresheet, a study, a broadcast and a game imported into Lichess are not.
 */
export function isBeingPlayed(game: Game, now = Date.now()): boolean {
  const { result, tags } = game;
  if (result !== '*' || isChapter(tags) || isBroadcast(tags)) return false;
  const isOnSite = siteOf(tags) !== null || isChesscom(tags);
  if (/^(?:unterminated|ongoing|(?:game )?in progress)\.?$/i.test(tags.Termination ?? ''))
    return isOnSite || (!isKnown(tags.Site) && hasLichessEvent(tags));
  return isOnSite && !isKnown(tags.Termination) && mayGoOn(game, now);
}
