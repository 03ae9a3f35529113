import type { Site } from '../site.ts';
import type { SideClock } from './clock.ts';

export const SPEEDS = ['bullet', 'blitz', 'rapid', 'classical', 'daily', 'unknown'] as const;
export type Speed = (typeof SPEEDS)[number];

/** Each site's bounds on the seconds that a side has for 40 moves. Chess.com has no classical. */
const LIMITS: Record<Site, [Speed, number][]> = {
  lichess: [
    ['bullet', 180],
    ['blitz', 480],
    ['rapid', 1500],
  ],
  chesscom: [
    ['bullet', 180],
    ['blitz', 600],
    ['rapid', Number.POSITIVE_INFINITY],
  ],
};

const USUAL_MOVES = 40;

/** What a side has for a game of the usual length. */
export function secondsOf({ initial, increment, delay = 0, later = [] }: SideClock): number {
  const added = later.reduce((sum, { afterMove, seconds }) => sum + (afterMove < USUAL_MOVES ? seconds : 0), 0);
  return initial + added + USUAL_MOVES * (increment + delay);
}

/** The seconds that a side has for each move of a game of the usual length. */
export const allowanceOf = (clock: SideClock): number => secondsOf(clock) / USUAL_MOVES;

/** Of the allowance: 3 seconds of a ten-minute game. */
const AT_ONCE_SHARE = 0.2;

/** Most clocks are read in whole seconds, so less than one always counts. */
export const isAtOnce = (clock: SideClock, secondsSpent: number): boolean =>
  secondsSpent < 1 || secondsSpent <= AT_ONCE_SHARE * allowanceOf(clock);

/** Games from anywhere else go by Lichess's bounds. */
export const speedOfClock = (clock: SideClock, site: Site | null): Speed =>
  LIMITS[site ?? 'lichess'].find(([, limit]) => secondsOf(clock) < limit)?.[0] ?? 'classical';

const SPEED_WORDS: [Speed, RegExp][] = [
  ['daily', /\b(?:corr|correspondence|daily|e-?mail)\b/i],
  ['bullet', /bullet\b/i],
  ['blitz', /\bblitz\b/i],
  ['rapid', /\brapid\b/i],
  ['classical', /\b(?:classical|standard)\b/i],
];

/** What tags other than the time control call the game. An event's name counts only in the form that Lichess writes. */
export function speedNamedIn(tags: Record<string, string>): Speed | undefined {
  const isByPost =
    /^(?!.*\b(?:bullet|blitz|rapid)\b).*\bcorrespondence\b/i.test(tags.Event ?? '') ||
    /^[EP]M$/.test(tags.Mode ?? '') ||
    /^ICCF\b|chess\.com\/.*\bdaily\b/i.test(tags.Link ?? tags.Site ?? '');
  if (isByPost) return 'daily';
  const event = /^(?:rated|casual) (\w+) (?:game|tournament|swiss)\b/i.exec(tags.Event ?? '')?.[1];
  const words = [tags.TimeClass, tags.EventType, event?.replace(/standard/i, ''), tags.TimeControl].join(' ');
  return SPEED_WORDS.find(([, word]) => word.test(words))?.[0];
}
