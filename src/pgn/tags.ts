const STANDARD_TAGS = new Map(
  `Event Site Date Round White Black Result FEN SetUp Variant TimeControl WhiteElo BlackElo UTCDate UTCTime Time
   StartTime EndDate EndTime Link GameId ECO Opening Termination Annotator PlyCount EventDate Board Rated`
    .split(/\s+/)
    .map((name) => [name.toLowerCase(), name]),
);

export const standardTagName = (name: string): string => STANDARD_TAGS.get(name.toLowerCase()) ?? name;

const ORTHODOX =
  /^(?:|-|\?|standard|normal|chess|classical|fromposition|setup|odds|oddschess|(?:chess)?960|fische?r+andom(?:chess)?|frc|freestyle)$/;

/** Standard chess, set-up positions and Chess960 can be analysed. */
export const isOrthodox = (variant: string | undefined): boolean =>
  ORTHODOX.test((variant ?? '').toLowerCase().replace(/(?<=\w)[\s_-]+/g, ''));

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

function dateParts(text: string): (string | undefined)[] {
  const yearFirst = /^(\d{4})(?:[./-] ?([\d?]{1,2})(?:[./-] ?([\d?]{1,2}))?|(\d\d)(\d\d))?(?!\d)/.exec(text);
  if (yearFirst) return [yearFirst[1], yearFirst[2] ?? yearFirst[4], yearFirst[3] ?? yearFirst[5]];
  const [, first, separator, second, year] = /^([\d?]{1,2})([./-]) ?([\d?]{1,2})[./-] ?(\d{4})/.exec(text) ?? [];
  if (year) {
    if (Number(second) > 12) return [year, first, second];
    // Only the dotted form is day first everywhere: of 01/02/2024 the year alone is certain.
    return separator === '.' || Number(first) > 12 || first === second ? [year, second, first] : [year];
  }
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  return [/\b\d{4}\b/.exec(text)?.[0], month ? String(month) : undefined, /\b(\d{1,2})(?!\d)/.exec(text)?.[1]];
}

/** As much of `YYYY-MM-DD` as is certain. */
export function parseDate(text: string | undefined): string | null {
  const [year, month, day] = dateParts(text ?? '').map(Number);
  if (!year) return null;
  const two = (n: number) => String(n).padStart(2, '0');
  if (!month || month > 12) return String(year);
  return !day || day > 31 ? `${year}-${two(month)}` : `${year}-${two(month)}-${two(day)}`;
}

/** As much of `YYYY-MM-DDThh:mm:ss` as the tags give. It sorts as text. */
export function playedAt(tags: Record<string, string>): string | null {
  const date = parseDate(tags.UTCDate) ?? parseDate(tags.Date) ?? parseDate(tags.EndDate);
  const time = /^\d\d:\d\d:\d\d$/.exec(tags.UTCTime ?? '');
  return date?.length === 10 && time ? `${date}T${time[0]}` : date;
}

/** The game's address on Lichess or Chess.com, in one spelling. */
export function gameUrl(tags: Record<string, string>): string | null {
  const links = `${tags.Link ?? ''} ${tags.Site ?? ''} `;
  const lichess = /lichess\.org\/(?!analysis|training|practice)([A-Za-z0-9]{8})(?:[A-Za-z0-9]{4})?[\s/#]/.exec(links);
  if (lichess) return `https://lichess.org/${lichess[1]}`;
  const chesscom = /chess\.com\/(?:analysis\/)?(?:game\/(live|daily)|(live|daily)\/game|game)\/(\d+)/i.exec(links);
  return chesscom ? `https://www.chess.com/game/${chesscom[1] ?? chesscom[2] ?? 'live'}/${chesscom[3]}` : null;
}

/** Null when the tags do not say. Chess.com's PGN files do not; its API does. */
export function isRated(tags: Record<string, string>): boolean | null {
  if (tags.Rated) return /^(?:true|yes|1)$/i.test(tags.Rated);
  if (/\b(?:casual|unrated)\b/i.test(tags.Event ?? '')) return false;
  return /\brated\b/i.test(tags.Event ?? '') || 'WhiteRatingDiff' in tags ? true : null;
}

export const ratingOf = (text: string | undefined): number | null =>
  Number(/^\d{1,4}(?!\d)/.exec(text ?? '')?.[0]) || null;

export const makeTags = (tags: Record<string, string | undefined>): string =>
  Object.entries(tags)
    .flatMap(([name, value]) =>
      value === undefined ? [] : [`[${name} "${value.replace(/\p{Cc}/gu, ' ').replace(/["\\]/g, '\\$&')}"]`],
    )
    .join('\n');
