import type { Site } from './site.ts';

type Tags = Record<string, string>;

const LICHESS_GAME =
  /lichess\.org\/(?!analysis|training|practice|tutorial|streamer)([A-Za-z0-9]{8})(?:[A-Za-z0-9]{4})?(?![\w-]|\.\w)/;
const CHESSCOM_GAME = /chess\.com\/(?:analysis\/)?(?:game\/(live|daily)|(live|daily)\/game|game)\/(\d+)/i;

/** The first address of a game on Lichess or Chess.com in a text, in one spelling. */
export function gameUrlIn(text: string): string | null {
  const lichess = LICHESS_GAME.exec(text);
  if (lichess) return `https://lichess.org/${lichess[1]}`;
  const chesscom = CHESSCOM_GAME.exec(text);
  return chesscom ? `https://www.chess.com/game/${chesscom[1] ?? chesscom[2] ?? 'live'}/${chesscom[3]}` : null;
}

/** Filing one game asks for its address a dozen times in a row. */
let last: { link?: string; site?: string; url: string | null } = { url: null };

export function gameUrl({ Link: link, Site: site }: Tags): string | null {
  if (link !== last.link || site !== last.site) last = { link, site, url: gameUrlIn(`${link ?? ''} ${site ?? ''}`) };
  return last.url;
}

/** The tags that describe a study's chapter, and not the game in it. */
export const CHAPTER_TAGS = ['StudyName', 'ChapterName', 'ChapterURL'];

export const isBroadcast = (tags: Tags): boolean =>
  'BroadcastName' in tags || /lichess\.org\/broadcast\/|chess\.com\/events\//i.test(`${tags.Site} ${tags.GameURL}`);

/** A game that was entered into a Lichess study or relayed by one. A chapter made from a Lichess game keeps its address. */
export const isChapter = (tags: Tags): boolean =>
  gameUrl(tags) === null &&
  (CHAPTER_TAGS.some((name) => name in tags) || /lichess\.org\/study\//.test(tags.Site ?? '') || isBroadcast(tags));

/** As Lichess names a game of its own that is in no tournament. */
export const hasLichessEvent = ({ Event: event }: Tags): boolean =>
  /^(?:rated|casual) [\w -]+ game$/i.test(event ?? '');

/** The `Source` tag of a game whose record said so. */
export const IMPORTED = 'Imported into Lichess';

/** A game that was played elsewhere and imported into Lichess. It keeps its own event and day, and has no clock there. */
const isImport = (tags: Tags): boolean =>
  tags.Source === IMPORTED ||
  tags.Event === 'Import' ||
  (tags.TimeControl === '-' &&
    !('UTCTime' in tags) &&
    !hasLichessEvent(tags) &&
    !/^$|correspondence/i.test(tags.Event ?? ''));

/** Where the game was played. A site that only relayed or stored it does not count. */
export function siteOf(tags: Tags): Site | null {
  const url = gameUrl(tags);
  if (url) return url.includes('lichess') ? (isImport(tags) ? null : 'lichess') : 'chesscom';
  const [, lichess, chesscom] =
    /^(?:https?:\/\/)?(?:www\.)?(?:(lichess(?:\.org)?)|(chess\.com))\/?(?: int)?$/i.exec(tags.Site ?? '') ?? [];
  if (lichess) return 'lichess';
  return chesscom ? 'chesscom' : null;
}
