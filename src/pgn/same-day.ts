// Whether two records' dates can be of one game, when each may be in another time zone.

import { DAY_MS, hasTime, momentOf } from '../day.ts';
import { hasDay, type Identity } from './identity.ts';

/** Dates are `near` if they differ by no more than time zones can explain. */
export type DateMatch = 'same' | 'near' | 'other';

const HOUR_MS = DAY_MS / 24;
/** One record may have the time of the first move, and another that of the last. */
const LONGEST_GAME_MS = 6 * HOUR_MS;
/** A day begins 14 hours before UTC's in the east, and ends 12 hours after it in the west. */
const [MOST_AHEAD_MS, MOST_BEHIND_MS] = [14 * HOUR_MS, 12 * HOUR_MS];

const fit = (a: string | null, b: string | null): boolean => !a || !b || a.startsWith(b) || b.startsWith(a);

const clockOf = ({ started, ended }: Identity): string => (started ? `start ${started.zone}` : `end ${ended?.zone}`);

export function dateMatch(a: Identity, b: Identity): DateMatch {
  const [first, second] = [a.playedAt ?? '', b.playedAt ?? ''];
  if (fit(first, second)) return 'same';
  if (hasTime(first) && hasTime(second)) {
    if (clockOf(a) === clockOf(b)) return 'other';
    const gap = Math.abs(momentOf(first) - momentOf(second));
    // A game that runs past midnight may have the date of its start beside the time of its end.
    return gap <= LONGEST_GAME_MS ? 'same' : gap <= DAY_MS + LONGEST_GAME_MS ? 'near' : 'other';
  }
  if (a.isInUtc === b.isInUtc) return 'other';
  const [local, utc, when] = a.isInUtc ? [second, a, first] : [first, b, second];
  if (utc.localDate && fit(local, utc.localDate)) return 'same';
  if (!hasDay(a) || !hasDay(b)) return 'other';
  const gap = (hasTime(when) ? momentOf(when) : Date.parse(when) + DAY_MS / 2) - Date.parse(local);
  return gap >= -MOST_AHEAD_MS && gap <= DAY_MS + MOST_BEHIND_MS ? 'near' : 'other';
}
