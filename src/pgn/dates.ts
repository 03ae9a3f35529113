import { isBroadcast, isChapter } from '../chess/origin.ts';
import { DAY_MS, timeAt } from '../day.ts';
import { localTimesIn, momentOn, shownOn } from './times.ts';

type Tags = Record<string, string>;
type Parts = [year?: string | number, month?: string | number, day?: string];

const MONTH_LANGUAGES = 'en en-GB de de-AT fr es it pt nl pl cs sk hu ro sv da nb fi tr ru uk bg el'.split(' ');

let months: Map<string, number> | undefined;

const plain = (word: string): string =>
  word
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}.]/gu, '');

/** By name, whole or cut short, alone or as it stands after a day. */
function monthCalled(word: string): number | undefined {
  if (!months) {
    months = new Map([
      ['mrz', 3],
      ['maerz', 3],
    ]);
    for (const language of MONTH_LANGUAGES)
      for (const options of [{ month: 'long' }, { month: 'short' }, { month: 'long', day: 'numeric' }] as const) {
        const format = new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' });
        for (let month = 1; month <= 12; month++) {
          const name = plain(
            format.formatToParts(Date.UTC(2001, month - 1)).find(({ type }) => type === 'month')?.value ?? '',
          );
          if (!months.has(name)) months.set(name, month);
        }
      }
  }
  return months.get(plain(word));
}

/** No date depends on this machine's clock, so the century is settled by a fixed year. */
const LAST_SHORT_YEAR = 49;
const inFull = (year: string): number =>
  Number(year) + (year.length > 2 ? 0 : Number(year) > LAST_SHORT_YEAR ? 1900 : 2000);

const YEAR_FIRST =
  /^(\d{4})(?:[./\-,_ 年년] ?([\d?]{1,2})(?:[./\-,_ 月월] ?([\d?]{1,2}))?|(\d\d)(\d\d))?(?!\d|[./-]? *\p{L}{3}|[., ]+\d{1,2}\.? *\p{L}{3})/u;
const YEAR_LAST = /^([\d?]{1,2})([./\-,_ ]) ?([\d?]{1,2})[./\-,_ ] ?['’]?(\d{4}|\d\d)(?!\d)/;
const MONTH_AND_YEAR = /^(\d\d?)[./-] ?(\d{4})$/;
/** Central and eastern Europe write `5.V.2023`. */
const ROMAN_MONTHS = 'I II III IV V VI VII VIII IX X XI XII'.split(' ');
const WITH_ROMAN_MONTH = /^(\d\d?)[./ -]+([IVX]+)[./ -]+(\d{4}|\d\d)(?!\d)/;

function inNumbers([, first = '', separator, second = '', last = '']: RegExpExecArray): Parts {
  if (last.length === 2 && Number(first) > 31) return [inFull(first), second, last];
  // 24-03-25 is written both ways round.
  if (last.length === 2 && separator === '-' && Number(last) <= 31 && first !== last) return [];
  const year = inFull(last);
  if (Number(second) > 12) return [year, first, second];
  // Only the dotted form is day first everywhere: of 01/02/2024 the year alone is certain.
  return separator === '.' || Number(first) > 12 || Number(first) === Number(second) ? [year, second, first] : [year];
}

function inWords(text: string): Parts {
  const named = (text.match(/[\p{L}\p{M}]{3,}/gu) ?? []).flatMap((word) => monthCalled(word) ?? []);
  const numbers = text.replace(/\d+:\d\d(?::\d\d)?/, '').match(/\d+/g) ?? [];
  const [day, shortYear] = numbers.filter((number) => number.length <= 2);
  const year = numbers.find((number) => number.length === 4) ?? (named.length > 0 ? shortYear : undefined);
  // A weekday comes first, and may be spelt like a month.
  return [year && inFull(year), named.at(-1), day];
}

function partsOf(text: string): Parts {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return [yearFirst[1], yearFirst[2] ?? yearFirst[4], yearFirst[3] ?? yearFirst[5]];
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) return inNumbers(yearLast);
  const [, month, year] = MONTH_AND_YEAR.exec(text) ?? [];
  if (year) return [year, month];
  const [, day, roman = '', last] = WITH_ROMAN_MONTH.exec(text) ?? [];
  if (last) return [inFull(last), ROMAN_MONTHS.indexOf(roman) + 1, day];
  return /\d/.test(text) ? inWords(text) : [];
}

export interface ReadDate {
  /** As much of `YYYY-MM-DD` as is certain. */
  date: string | null;
  /** Why that is less than was written. */
  doubt?: 'ambiguousDate' | 'impossibleDate';
}

const daysIn = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();
const two = (n: number): string => String(n).padStart(2, '0');

/** From the first recorded games. Outside these, four digits are a slip or a program's placeholder. */
const [FIRST_YEAR, LAST_YEAR] = [1400, 2099];

/** As nearly all are written, and a day that every month has. */
const PLAIN_DATE = /^(?:19|20)\d\d\.(?:0[1-9]|1[0-2])\.(?:0[1-9]|1\d|2[0-8])$/;

export function readDate(written = ''): ReadDate {
  if (PLAIN_DATE.test(written)) return { date: `${written.slice(0, 4)}-${written.slice(5, 7)}-${written.slice(8)}` };
  const text = written.normalize('NFKC');
  const [year, month, day] = partsOf(text).map(Number);
  const numbers = text.match(/[1-9]\d*/g)?.length ?? 0;
  if (!year) return numbers > 0 && !text.includes('??') ? { date: null, doubt: 'ambiguousDate' } : { date: null };
  if (year < FIRST_YEAR || year > LAST_YEAR) return { date: null, doubt: 'impossibleDate' };
  if (!month)
    return numbers > 1 && !text.includes('?') ? { date: String(year), doubt: 'ambiguousDate' } : { date: String(year) };
  if (month > 12) return { date: String(year), doubt: 'impossibleDate' };
  const date = `${year}-${two(month)}`;
  if (!day) return { date };
  return day > daysIn(year, month) ? { date, doubt: 'impossibleDate' } : { date: `${date}-${two(day)}` };
}

export const parseDate = (text: string | undefined): string | null => readDate(text).date;

/** Whether two dates can be of one moment in two time zones. */
const isNear = (local: string, utc: string): boolean =>
  utc.startsWith(local) || local.startsWith(utc) || Math.abs(Date.parse(local) - Date.parse(utc)) <= DAY_MS;

/** From the tags of dates and `UTCTime` alone. Ids are made of it, so it must not change. */
export function datedAt(tags: Tags): string | null {
  const local = parseDate(tags.Date);
  const utc = tags.UTCDate === tags.Date ? local : parseDate(tags.UTCDate);
  // There `UTCDate` is when the chapter was made, which for a broadcast is about the day of play.
  if (isChapter(tags)) return local ?? (isBroadcast(tags) ? utc : null);
  if (local && utc && (!isNear(local, utc) || local.length > utc.length)) return local;
  const date = utc ?? local ?? parseDate(tags.EndDate);
  const time = /^\d\d:\d\d:\d\d$/.exec(tags.UTCTime ?? '');
  return date?.length === 10 && time ? `${date}T${time[0]}` : date;
}

/** As much of `YYYY-MM-DDThh:mm:ss` as the tags give. A time is in UTC, and is the start, or else the end. It sorts as text. */
export function playedAt(tags: Tags): string | null {
  const date = datedAt(tags);
  if (date?.length !== 10) return date;
  const { started, ended } = localTimesIn(tags);
  const lastDay = (!started && parseDate(tags.EndDate)) || date;
  const time = started ?? ended;
  // A correspondence game belongs to the day of its start.
  const moment = time && lastDay.length === 10 && isNear(date, lastDay) ? momentOn(lastDay, time) : undefined;
  if (moment === undefined) return date;
  return isUtcDate(tags, date) ? date + timeAt(moment).slice(10) : timeAt(moment);
}

/** Whether `UTCDate` gave this date. */
export const isUtcDate = (tags: Tags, date: string): boolean => !isChapter(tags) && parseDate(tags.UTCDate) === date;

/** Orders the games of a day whose times in UTC are not known: by `Thh:mm:ss` in whatever zone, or else by round. */
export function placeInDay(tags: Tags, when: string | null): string | null {
  if (when?.length !== 10) return null;
  const { started, ended } = localTimesIn(tags);
  const time = started ?? ended;
  const shown = time ? shownOn(when, time) : undefined;
  if (shown !== undefined) return timeAt(shown).slice(10);
  const round = tags.Round?.match(/\d+/g);
  return round ? round.map((part) => part.padStart(4, '0')).join('.') : null;
}
