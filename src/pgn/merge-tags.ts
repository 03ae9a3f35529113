import type { Game } from '../chess/game.ts';
import { CHAPTER_TAGS, gameUrlIn, isBroadcast, isChapter, siteOf } from '../chess/origin.ts';
import { parseControl } from '../chess/time/control-tag.ts';
import { datedAt, parseDate, playedAt } from './dates.ts';
import { isKnown, isRated, ratingOf, variantOf } from './tags.ts';
import { ANALYSIS_TAG } from './tree.ts';

type Tags = Game['tags'];

/** The writer makes these from the game itself. */
const DERIVED = ['Result', 'FEN', 'SetUp', ANALYSIS_TAG];
/** These are true only of a record that has all the moves. */
const OF_THE_END = ['PlyCount', 'CurrentPosition'];

/** What a record's tags say of the game. */
export function factsIn({ tags, moves, result }: Game, plies: number): Tags {
  const isStale = (name: string) =>
    (OF_THE_END.includes(name) && moves.length < plies) ||
    (name === 'Termination' && result === '*' && /^unterminated$/i.test(tags.Termination ?? '')) ||
    (/^UTC(?:Date|Time)$/.test(name) && isChapter(tags));
  const date = isChapter(tags) ? datedAt(tags) : parseDate(tags.Date);
  const all: Tags = {
    ...tags,
    ...(date && (date.length === 10 || /^\d{4}\b/.test(tags.Date ?? '')) && { Date: date.replaceAll('-', '.') }),
  };
  if (all.Variant && variantOf(all.Variant) === 'From Position') all.Variant = 'From Position';
  return Object.fromEntries(
    Object.entries(all).filter(([name, value]) => isKnown(value) && !DERIVED.includes(name) && !isStale(name)),
  );
}

/** How much a value says, for the tags where that is not its length. */
const WORTH: Record<string, (value: string) => number> = {
  Date: (value) => parseDate(value)?.length ?? 0,
  Site: (value) => (gameUrlIn(value) ? 3 : siteOf({ Site: value }) ? 2 : isChapter({ Site: value }) ? 0 : 1),
  Event: (value) => Number(isRated({ Event: value }) !== null),
  WhiteElo: (value) => Number(ratingOf(value) !== null),
  BlackElo: (value) => Number(ratingOf(value) !== null),
  Link: (value) => Number(gameUrlIn(value) !== null),
  // Lichess's PGN has "Time forfeit" for a player who left too.
  Termination: (value) => Number(!/^(?:normal|time forfeit|unknown)$/i.test(value)),
  White: (value) => Number(value !== 'Anonymous'),
  Black: (value) => Number(value !== 'Anonymous'),
  TimeControl: (value) => Number(parseControl(value) !== undefined),
};

function fuller(name: string, a: string, b: string): string {
  const worth = WORTH[name] ?? (() => 0);
  return (worth(a) - worth(b) || a.length - b.length || Number(a < b)) > 0 ? a : b;
}

/** These are in one time zone, and a time is true only beside its own date. */
const OF_ONE_ZONE = ['Date', 'Time', 'StartTime', 'EndDate', 'EndTime', 'TimeZone', 'Timezone'];

const entriesWhere = (tags: Tags, isOfZone: boolean): Tags =>
  Object.fromEntries(Object.entries(tags).filter(([name]) => OF_ONE_ZONE.includes(name) === isOfZone));

/** Where two records are in different zones, only the one that says more keeps its dates and times. */
function inOneZone(a: Tags, b: Tags, firstWins: boolean): [Tags, Tags] {
  const valuesDiffer = (name: string) => {
    const [x, y] = [a, b].map((tags) => (name.endsWith('Date') ? parseDate(tags[name]) : tags[name]));
    return x && y && !x.startsWith(y) && !y.startsWith(x);
  };
  if (!OF_ONE_ZONE.some(valuesDiffer)) return [a, b];
  const [x = '', y = ''] = [a, b].map((tags) => {
    const local = entriesWhere(tags, true);
    return `${playedAt(local)?.length === 19 ? 1 : 0} ${Object.keys(local).length} ${OF_ONE_ZONE.map((name) => local[name])}`;
  });
  return firstWins || x > y ? [a, entriesWhere(b, false)] : [entriesWhere(a, false), b];
}

/** Every tag that either has. Of two values the fuller is kept, or with `firstWins` the first. */
export function mergeTags(first: Tags, second: Tags, firstWins: boolean): Tags {
  const [a, b] = inOneZone(first, second, firstWins);
  const merged = { ...b, ...a };
  for (const [name, value] of Object.entries(b))
    merged[name] = firstWins ? (a[name] ?? value) : fuller(name, a[name] ?? value, value);
  // One record has the real time of play, which beside a chapter's tags would pass for the chapter's.
  if (merged.UTCDate && isChapter(merged))
    for (const [name, value] of Object.entries(merged))
      if (CHAPTER_TAGS.includes(name) || isBroadcast({ [name]: value }) || isChapter({ [name]: value }))
        delete merged[name];
  return Object.fromEntries(Object.entries(merged).sort(([x], [y]) => (x < y ? -1 : 1)));
}
