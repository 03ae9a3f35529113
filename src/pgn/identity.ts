import { type ByColor, byColor, type Game, nameKey } from '../chess/game.ts';
import { type NameParts, partsOfName } from '../chess/names.ts';
import { gameUrl, isChapter, siteOf } from '../chess/origin.ts';
import type { Site } from '../chess/site.ts';
import { fideIdOf } from '../chess/who.ts';
import { DAY_MS, hasTime, timeAt } from '../day.ts';
import { hashOf as hashOfText } from '../hash.ts';
import { datedAt, isUtcDate, parseDate, placeInDay, playedAt } from './dates.ts';
import { isKnown, ratingOf } from './tags.ts';
import { localTimesIn, type TimeOfDay, timeOfDay } from './times.ts';

/** What tells one game from another, beside its moves. Null is what the record does not say. */
export interface Identity {
  url: string | null;
  site: Site | null;
  playedAt: string | null;
  /** False for a date that was written in some time zone or other. */
  isInUtc: boolean;
  /** What `Date` says, which may be the day before `playedAt` or the day after. */
  localDate: string | null;
  placeInDay: string | null;
  started: TimeOfDay | null;
  ended: TimeOfDay | null;
  event: string | null;
  /** `5.12` is round 5, board or game 12. */
  round: string[];
  ratings: ByColor<number | null>;
  players: ByColor<{ name: NameParts | null; fideId: string | null }>;
}

export const knownTag = (tag: string | undefined): string | null => (isKnown(tag) ? tag : null);

export function identityOf(game: Game): Identity {
  const { tags } = game;
  const when = playedAt(tags);
  // Without a day there is still a time, unless it is when a chapter was made.
  const utc = isChapter(tags) ? null : timeOfDay(tags.UTCTime, 'UTC');
  const { started, ended } = localTimesIn(tags);
  return {
    url: gameUrl(tags),
    site: siteOf(tags),
    playedAt: when,
    isInUtc: when !== null && (hasTime(when) || isUtcDate(tags, when)),
    localDate: parseDate(tags.Date),
    placeInDay: placeInDay(tags, when),
    started: utc ?? started,
    ended,
    event: knownTag(tags.Event),
    round:
      tags.Round?.toLowerCase().match(/[1-9]\d*|(?<=\d\W*)[a-z]\b/g) ??
      (isKnown(tags.Round) ? [tags.Round.toLowerCase()] : []),
    ratings: { white: ratingOf(tags.WhiteElo), black: ratingOf(tags.BlackElo) },
    players: byColor((color) => ({
      name: /^(?:[?\s.-]*|N\.? ?N\.?)$/.test(game[color]) ? null : partsOfName(game[color]),
      fideId: fideIdOf(game, color),
    })),
  };
}

export const hasDay = ({ playedAt }: Identity): boolean => (playedAt ?? '').length >= 'YYYY-MM-DD'.length;

/** Two players seldom repeat so many plies by chance. */
export const TELLING_PLIES = 24;

/** How the copies of a game are found among many. */
export interface Lookup {
  /** Its start and first moves. A copy's is the same, or one of the two begins the other. */
  line: string;
  /** `kind=value`. The kind says which facts are known, so one with the same kind and another value is no copy. */
  mark: string;
  /** A copy is dated between these days, whatever its time zone. */
  days: [first: string, last: string];
}

export const kindOf = (mark: string): string => mark.slice(0, mark.indexOf('='));

const hashOf = (...parts: (string | null)[]): string => hashOfText(JSON.stringify(parts));

function markOf(game: Game, identity: Identity): string {
  const { url, site, started, ended, round, ratings, players, playedAt } = identity;
  if (url) return `url=${url}`;
  const time = (each: TimeOfDay | null) =>
    each ? [`${each.zone}${each.seconds === null ? '' : ':'}.`, `${each.minutes}:${each.seconds}`] : [];
  const player = ({ name, fideId }: Identity['players']['white']) =>
    fideId ? ['fide', fideId] : name?.exact ? ['name', name.exact] : [];
  const facts = [
    playedAt ? [`${playedAt.length}${identity.isInUtc ? 'Z' : ''}`, playedAt] : [],
    time(started),
    time(ended),
    [round.length, round.join('.')],
    site && ratings.white && ratings.black ? ['rated', `${ratings.white} ${ratings.black}`] : [],
    identity.event && !hasDay(identity) && game.moves.length < TELLING_PLIES ? ['event', nameKey(identity.event)] : [],
    player(players.white),
    player(players.black),
  ];
  return `${facts
    .map(([kind]) => kind)
    .join()
    .replaceAll('=', '')}=${facts.map(([, value]) => value).join()}`;
}

/** Each ply is two letters, so a line is cut at any even length. A promotion's piece is left to the comparison. */
export const PLY_LETTERS = 2;
const squareLetter = (uci: string, at: number): number =>
  48 + (uci.charCodeAt(at) - 97) * 8 + uci.charCodeAt(at + 1) - 49;

function daysAround(when: string | null): Lookup['days'] {
  if (when === null) return ['', '9999'];
  const date = when.slice(0, 10);
  const dayOn = (day: string, days: number) => timeAt(Date.parse(day) + days * DAY_MS).slice(0, 10);
  // A day that a month lacks runs on into the next, which only widens the range.
  return [dayOn(date, -2), dayOn(date + '0000-12-31'.slice(date.length), 2)];
}

export function lookupOf(game: Game, identity: Identity): Lookup {
  const letters = game.moves
    .slice(0, TELLING_PLIES)
    .map((uci) => String.fromCharCode(squareLetter(uci, 0), squareLetter(uci, 2)));
  const start = game.fen === null ? '' : `~${hashOf(game.fen).slice(0, 7)}`;
  return { line: start + letters.join(''), mark: markOf(game, identity), days: daysAround(identity.playedAt) };
}

/** The same in every library that gets the game in the same form. `isTaken` steers it past another game's. */
export function idOf(game: Game, isTaken: (id: string) => boolean = () => false): string {
  const { tags } = game;
  const lineHash = hashOf(game.fen, game.moves.join(' '), nameKey(game.white), nameKey(game.black));
  const [event, round, time] = [knownTag(tags.Event), knownTag(tags.Round), knownTag(tags.Time ?? tags.StartTime)];
  const url = gameUrl(tags);
  let id = hashOf(
    lineHash,
    url,
    datedAt(tags),
    event,
    round,
    game.result,
    time ?? (url ? null : knownTag(tags.EndTime)),
  );
  while (isTaken(id)) id = hashOf(id, game.text);
  return id;
}
