const STANDARD_TAGS = new Map(
  `Event Site Date Round White Black Result FEN SetUp Variant TimeControl WhiteElo BlackElo UTCDate UTCTime Time
   StartTime EndDate EndTime Link GameId ECO Opening Termination Annotator PlyCount EventDate Board Rated
   EventType WhiteFideId BlackFideId WhiteBerserk BlackBerserk`
    .split(/\s+/)
    .map((name) => [name.toLowerCase(), name]),
);

export const standardTagName = (name: string): string => STANDARD_TAGS.get(name.toLowerCase()) ?? name;

/** `?`, `-` and `????.??.??` say nothing. */
export const isKnown = (tag: string | undefined): tag is string => /[^?.:\s-]/.test(tag ?? '');

const VARIANTS = [
  ['unstated', /^(?:|-|\?)$/],
  ['Standard', /^(?:standard|normal|chess|classical)$/],
  ['From Position', /^(?:fromposition|setup|odds|oddschess)$/],
  ['Chess960', /^(?:(?:chess)?960|fische?r+andom(?:chess)?|frc|freestyle)$/],
] as const;

/** By the name that Lichess writes. Undefined for one that cannot be analysed. */
export function variantOf(tag = ''): (typeof VARIANTS)[number][0] | undefined {
  const name = tag.toLowerCase().replace(/(?<=\w)[\s_-]+/g, '');
  return VARIANTS.find(([, forms]) => forms.test(name))?.[0];
}

/** Null when the tags do not say. Chess.com's PGN files do not; its API does. */
export function isRated(tags: Record<string, string>): boolean | null {
  if (tags.Rated) return /^(?:true|yes|1)$/i.test(tags.Rated);
  if (/\b(?:casual|unrated)\b/i.test(tags.Event ?? '')) return false;
  return /\brated\b/i.test(tags.Event ?? '') || 'WhiteRatingDiff' in tags ? true : null;
}

export const ratingOf = (text: string | undefined): number | null =>
  Number(/^\d{1,4}(?!\d)/.exec(text ?? '')?.[0]) || null;

const escaped = (value: string): string =>
  /["\\\p{Cc}]/u.test(value) ? value.replace(/\p{Cc}/gu, ' ').replace(/["\\]/g, '\\$&') : value;

export function makeTags(tags: Record<string, string | undefined>): string {
  const lines: string[] = [];
  for (const name of Object.keys(tags)) {
    const value = tags[name];
    if (value !== undefined) lines.push(`[${name} "${escaped(value)}"]`);
  }
  return lines.join('\n');
}
