import type { Game } from './game.ts';

export const SPEEDS = ['bullet', 'blitz', 'rapid', 'classical', 'daily', 'unknown'] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Clock {
  initial: number;
  increment: number;
}

/** The first period of a `TimeControl` tag, in seconds. Null for daily games and for tags that say nothing. */
export function parseClock(timeControl: string | undefined): Clock | null {
  const match = /^(?:(\d+)\/)?(\d+(?:\.\d+)?)(?:\s*\+\s*(\d+(?:\.\d+)?))?(?::|$)/.exec(timeControl ?? '');
  if (!match || match[1] === '1') return null;
  return { initial: Number(match[2]), increment: Number(match[3] ?? 0) };
}

/** `3+2`: minutes, and seconds a move. */
export const timeControlInWords = ({ initial, increment }: Clock): string =>
  `${Number((initial / 60).toFixed(2))}+${increment}`;

// Lichess's bounds on the expected length of a 40-move game, so that one rule serves every site.
const SPEED_LIMITS = [
  ['bullet', 180],
  ['blitz', 480],
  ['rapid', 1500],
] as const;

export function speedOf(tags: Record<string, string>): Speed {
  if (tags.TimeControl?.startsWith('1/') || /correspondence/i.test(tags.Event ?? '')) return 'daily';
  const clock = parseClock(tags.TimeControl);
  if (!clock) return 'unknown';
  const expected = clock.initial + 40 * clock.increment;
  return SPEED_LIMITS.find(([, limit]) => expected < limit)?.[0] ?? 'classical';
}

/** Between two of one side's readings. Null where time that was given, or a new period, hides what was spent. */
export const secondsBetween = (before: number, after: number, increment: number): number | null =>
  after > before + increment + 1 ? null : Math.max(0, Math.round((before + increment - after) * 10) / 10);

/** For each move. Null where a reading is missing, and for a first move, before which most clocks do not run. */
export function secondsSpent({ moves, clocks, tags }: Pick<Game, 'moves' | 'clocks' | 'tags'>): (number | null)[] {
  const increment = parseClock(tags.TimeControl)?.increment ?? 0;
  return moves.map((_, ply) => {
    const [before, after] = [clocks?.[ply - 2] ?? null, clocks?.[ply] ?? null];
    return before === null || after === null ? null : secondsBetween(before, after, increment);
  });
}

/** `0:03:01.6`, as in `[%clk]`. */
export function makeClockReading(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  const two = (n: number) => String(Math.floor(n) % 60).padStart(2, '0');
  return `${Math.floor(tenths / 36_000)}:${two(tenths / 600)}:${two(tenths / 10)}${tenths % 10 ? `.${tenths % 10}` : ''}`;
}
