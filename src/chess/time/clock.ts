/** Seconds, as one side really had them. */
export interface Clock {
  initial: number;
  increment: number;
}

/** What a side gets once it has made so many moves. */
export interface LaterPeriod {
  afterMove: number;
  seconds: number;
  increment: number;
}

export interface SideClock extends Clock {
  /** Seconds of each move before the clock runs. Unlike an increment, they cannot be saved up. */
  delay?: number;
  later?: LaterPeriod[];
  isBerserk?: true;
}

export const incrementAt = ({ increment, later }: SideClock, move: number): number =>
  later?.findLast(({ afterMove }) => afterMove < move)?.increment ?? increment;

/** The time that a side gets for completing this move's period. */
export const bonusAt = ({ later }: SideClock, move: number): number =>
  later?.find(({ afterMove }) => afterMove === move)?.seconds ?? 0;

/** The most that a clock can show after a move. */
export function mostLeftAfter(clock: SideClock, move: number): number {
  let left = clock.initial;
  for (let each = 1; each <= move; each++) left += incrementAt(clock, each) + bonusAt(clock, each);
  return left;
}

/** Readings are rounded to the second. */
const ROUNDING = 1;

/**
 * What a move took, from the readings before and after it. One made within a delay counts as taking all of it. Null
 * where a reading is missing or NaN, or where time that was given hides it.
 */
export function secondsSpentOn(clock: SideClock, move: number, before: number, after: number): number | null {
  let spent = before + incrementAt(clock, move) - after;
  // Some clocks add a period's time at its move, and some only when the last period has run out.
  if (spent < -ROUNDING) spent += clock.later?.findLast(({ afterMove }) => afterMove <= move)?.seconds ?? 0;
  return spent >= -ROUNDING ? Math.round((Math.max(0, spent) + (clock.delay ?? 0)) * 10) / 10 : null;
}

/** `3+2`: minutes, and seconds a move. */
export const timeControlInWords = ({ initial, increment }: Clock): string =>
  `${Number((initial / 60).toFixed(2))}+${increment}`;

function lengthInWords(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), Number((seconds % 60).toFixed(2))];
  return [minutes > 0 && `${minutes} min`, (rest > 0 || minutes === 0) && `${rest} s`].filter(Boolean).join(' ');
}

/** "3 min + 2 s", or "90 min + 30 s, and 30 min after move 40". */
export function clockInWords({ initial, increment, delay, later = [], isBerserk }: SideClock): string {
  const first = `${lengthInWords(initial)}${increment > 0 ? ` + ${increment} s` : ''}${delay ? `, ${delay} s delay` : ''}`;
  const rest = later.map(
    (period) =>
      `, and ${lengthInWords(period.seconds)}${period.increment > increment ? ` + ${period.increment} s` : ''} after move ${period.afterMove}`,
  );
  return `${first}${rest.slice(0, 2).join('')}${isBerserk ? ' (berserk)' : ''}`;
}

/** `0:03:01.6`, as in `[%clk]`. */
export function makeClockReading(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  const two = (n: number) => String(Math.floor(n) % 60).padStart(2, '0');
  return `${Math.floor(tenths / 36_000)}:${two(tenths / 600)}:${two(tenths / 10)}${tenths % 10 ? `.${tenths % 10}` : ''}`;
}

export const SHORT_OF_TIME_SHARE = 0.2;
