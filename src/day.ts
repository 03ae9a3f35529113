// The player's day, which goes by the device's time zone. Times are stored in UTC, and become days only here.
// A date is `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. It names no moment, so no zone moves it.

export const DAY_MS = 86_400_000;

const two = (n: number): string => String(n).padStart(2, '0');

export function dayAt(moment: Date | number): string {
  const at = new Date(moment);
  return `${at.getFullYear()}-${two(at.getMonth() + 1)}-${two(at.getDate())}`;
}

export const today = (): string => dayAt(new Date());

export const hasTime = (when: string): boolean => when.includes('T');

/** The moment of a time in UTC, written with its `Z` or without. */
export const momentOf = (time: string): number => Date.parse(time.endsWith('Z') ? time : `${time}Z`);

/** A moment as a game's `playedAt` has it. */
export const timeAt = (moment: Date | number): string => new Date(moment).toISOString().slice(0, 19);

/** The player's day at a time in UTC. A date stays as it is. */
export const dayOf = (when: string): string => (hasTime(when) ? dayAt(momentOf(when)) : when);

/** The same with the time on the player's clock, where there is one: "2025-03-31 21:41:07". */
export const dayAndTimeOf = (when: string): string =>
  hasTime(when) ? `${dayOf(when)} ${new Date(momentOf(when)).toTimeString().slice(0, 8)}` : when;

/** Whether a time or a date is surely later than a time. */
export const isAfter = (when: string, time: string): boolean => when > (hasTime(when) ? time : dayOf(time));

/** When a year, month or day begins for the player, and when the next one does. */
export function spanOf(date: string): { start: number; end: number } {
  const [year = 0, month, day] = date.split('-').map(Number);
  // The constructor would take the year 25 for 1925.
  const midnight = (y: number, m = 1, d = 1) => {
    const at = new Date(2000, 0, 1, 12);
    at.setFullYear(y, m - 1, d);
    return at.setHours(0);
  };
  const end = day ? midnight(year, month, day + 1) : month ? midnight(year, month + 1) : midnight(year + 1);
  return { start: midnight(year, month, day), end };
}

/** `YYYY`, `YYYY-MM` or `YYYY-MM-DD` from a date typed with `-`, `.` or `/`. Undefined if there is no such date. */
export function parseTypedDate(text: string): string | undefined {
  const date = text.replace(/[./]/g, '-');
  const isReal = /^\d{4}(?:-\d\d){0,2}$/.test(date) && new Date(date).toJSON()?.startsWith(date);
  return isReal ? date : undefined;
}

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const mondayOf = (day: string): string => daysAfter(day, -((new Date(day).getUTCDay() + 6) % 7));

export const timeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
