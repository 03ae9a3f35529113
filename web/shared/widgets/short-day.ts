import { dayOf, today } from '../../../src/day.ts';

/** "3 Nov", with the year unless it is this one, or as much as a game's date gives. */
export function shortDay(when: string): string {
  const day = dayOf(when);
  if (day.length < 'yyyy-mm'.length) return day;
  if (day.length < 'yyyy-mm-dd'.length)
    return new Date(day).toLocaleDateString('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' });
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
  return new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year, timeZone: 'UTC' });
}
