// Times of day, as tags give them.

type Tags = Record<string, string>;

/** `zone` is as it was written, and may be nothing. */
export interface TimeOfDay {
  minutes: number;
  seconds: number | null;
  zone: string;
}

export function timeOfDay(tag: string | undefined, usualZone = ''): TimeOfDay | null {
  const [, hours, minutes, seconds, half, zone] =
    /(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(.*)/i.exec(tag ?? '') ?? [];
  if (!hours) return null;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return { minutes: hour * 60 + Number(minutes), seconds: seconds ? Number(seconds) : null, zone: zone || usualZone };
}

/** Those that go with `Date`, and not with `UTCDate`. */
export function localTimesIn(tags: Tags): { started: TimeOfDay | null; ended: TimeOfDay | null } {
  const zone = tags.TimeZone ?? tags.Timezone;
  return {
    started: timeOfDay(tags.Time, zone) ?? timeOfDay(tags.StartTime, zone),
    ended: timeOfDay(tags.EndTime, zone),
  };
}

/** Hours ahead of UTC. Names that stand for several zones, such as CST and IST, are left out. */
const NAMED_ZONES = new Map(
  Object.entries({
    ...{ UTC: 0, GMT: 0, Z: 0, WET: 0, WEST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3, MSK: 3 },
    ...{ PST: -8, PDT: -7, MST: -7, MDT: -6, CDT: -5, EST: -5, EDT: -4 },
    ...{ JST: 9, KST: 9, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13 },
  }),
);

const MINUTE_MS = 60_000;

function writtenOffset(zone: string): number | undefined {
  const named = NAMED_ZONES.get(zone.toUpperCase());
  if (named !== undefined) return named * 60 * MINUTE_MS;
  const [, sign, hours, minutes = 0] = /^(?:UTC|GMT)? ?([+-])(0?\d|1[0-4]):?([0-5]\d)?(?![\d:])/i.exec(zone) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS : undefined;
}

/** Of a zone such as `Europe/Berlin`, when its clocks show `shown`. */
function offsetOfPlace(timeZone: string, shown: number): number | undefined {
  try {
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    const offsetAt = (moment: number) => writtenOffset(format.format(moment).replace(/.* /, ''));
    return offsetAt(shown - (offsetAt(shown) ?? 0));
  } catch {
    return undefined;
  }
}

/** Takes the time as if it were in UTC. Undefined for one that no clock shows. */
export const shownOn = (day: string, { minutes, seconds }: TimeOfDay): number | undefined =>
  minutes < 24 * 60 ? Date.parse(day) + minutes * MINUTE_MS + (seconds ?? 0) * 1000 : undefined;

/** Undefined unless the time's zone is known. */
export function momentOn(day: string, time: TimeOfDay): number | undefined {
  const shown = shownOn(day, time);
  if (shown === undefined) return undefined;
  const offset = /^\w+\/\w/.test(time.zone) ? offsetOfPlace(time.zone, shown) : writtenOffset(time.zone);
  return offset === undefined ? undefined : shown - offset;
}
