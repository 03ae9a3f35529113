import { LRUCache } from 'lru-cache';
import type { LaterPeriod, SideClock } from './clock.ts';

/** What a `TimeControl` tag says. Bare numbers are seconds by the standard, but many files mean minutes. */
export type Control = 'daily' | 'untimed' | { clock: SideClock; inMinutes?: SideClock; isHourglass?: boolean };

interface Period {
  moves: number | undefined;
  seconds: number;
  increment: number;
}

const DAY = 86_400;
/** A last period with a number of moves comes again and again. No game is longer. */
const LAST_MOVE = 300;

function clockOf([first, ...rest]: readonly Period[], delay: number): SideClock | undefined {
  if (!first) return undefined;
  if (first.moves === 1) return { initial: first.seconds, increment: 0, delay: first.seconds };
  const later: LaterPeriod[] = [];
  for (let period = first, afterMove = 0; period.moves && afterMove + period.moves < LAST_MOVE; ) {
    afterMove += period.moves;
    period = rest.shift() ?? period;
    later.push({ afterMove, seconds: period.seconds, increment: period.increment });
  }
  return {
    initial: first.seconds,
    increment: first.increment,
    ...(delay > 0 && { delay }),
    ...(later.length > 0 && { later }),
  };
}

const N = String.raw`(\d+(?:\.\d+)?)`;
const STANDARD_PERIOD = new RegExp(String.raw`^(?:(\d+)/|\*)?${N}(?:\+${N})?(?:;?d${N})?$`);

/** `40/5400+30:1800+30`, and `*180` for an hourglass. */
function parseStandard(text: string): Control | undefined {
  const matches = text.split(':').map((field) => STANDARD_PERIOD.exec(field));
  // In `1:30:00` the colons part no periods.
  if (!matches.every((match) => match !== null) || (matches.length > 1 && !text.includes('/'))) return undefined;
  const periods = matches.map(([, moves, seconds, increment]) => ({
    moves: Number(moves) || undefined,
    seconds: Number(seconds),
    increment: Number(increment ?? 0),
  }));
  if (periods.some(({ seconds, moves }) => seconds >= (moves === 1 ? DAY / 24 : DAY))) return 'daily';
  // Chess.com writes `1/0` for a game without a clock.
  if (!/[1-9]/.test(text.replace(/\d+\//g, ''))) return 'untimed';
  const delay = Number(matches.findLast((match) => match[4])?.[4] ?? 0);
  const clock = clockOf(periods, delay);
  const inMinutes = clockOf(
    periods.map((period) => ({ ...period, seconds: period.seconds * 60 })),
    delay,
  );
  return clock && { clock, inMinutes, isHourglass: text.startsWith('*') };
}

const UNITS: [string, RegExp][] = [
  ['s', /''|["″”]|(?<![a-z])(?:s|se[ckg][a-z]*|spm|mp|сек\p{L}*|秒)(?![a-z])\.?/gu],
  ['m', /['′’]|(?<![a-z])(?:m|mn|min[a-z]*|perc|мин\p{L}*|分钟?)(?![a-z])\.?/gu],
  ['h', /(?<![a-z])(?:h|hrs?|hours?|std|stunden?|heures?|horas?|or[ae]|uur|час\p{L}*)(?![a-z])\.?/gu],
];
const MOVES = '(?:moves?|mvs?|z(?:ü|ue)gen?|coups|jugadas|mosse)';
const DAYS =
  /\d\s*(?:days?|weeks?|tage?n?|jours?|d[ií]as?|giorn[oi]|dag(?:en)?|dn[iyí]|день|дн\p{L}*)(?![a-z])|\d\s*[hd]\s*(?:per|\/|a)\s*move|^\d+\s*d$/u;
const DELAY = new RegExp(
  String.raw`${N}\s*s?\s*(?:(?:time|simple|us)\s)?(?:delay|bronstein)(?!\W*\d)|(?:(?<![a-z])t?d|delay|bronstein)\s*(?:of|[/:=])?\s*${N}\s*s?`,
);
const INCREMENT = new RegExp(
  String.raw`(?<=\d.*)(?<![\d.])${N}\s*s(?![a-z])|(?<![a-z])inc[a-z]*\.?\s*(?:of|[/:=])?\s*${N}(?![\d.]|\s*[smh]\b)|[+|]\s*${N}(?![\d.:]|\s*(?:[smh](?![a-z])|[/+]\s*\d|${MOVES}))`,
  'g',
);
const FROM_MOVE = /(?:from|ab)\s+(?:move|zug)\s*(\d+)/;
const MOVE_COUNT = new RegExp(
  String.raw`(\d+)\s*${MOVES}|(?<![\d.])(\d+)\s*/(?=\s*\d)|(?<=[mh]\s*)/\s*(\d+)|(\d+)\s+in(?=\s+\d)`,
  'g',
);
const LENGTH = new RegExp(
  String.raw`(\d+):(\d\d)(?::(\d\d))?|${N}\s*h(?![a-z])(?:\s*(\d\d?)(?!\d)\s*m?)?|${N}\s*([ms](?![a-z]))?`,
  'g',
);

/** `40/2, SD/1` is in hours: no control over the board has so few minutes for its moves. */
const MOST_HOURS = 3;
/** From here up, a bare number would be three hours or more in minutes. */
export const SURELY_SECONDS = 180;
/** Where a second period is given without a number of moves. */
const USUAL_PERIOD = 40;
/** In `1 fortnight`, the one number has a unit, and it is not minutes. */
const UNKNOWN_UNIT = /^[\d.]+\s*(?![smh](?!\p{L}))\p{L}+$/u;

function secondsIn([, a, b, c, hours, minutes, amount, unit]: RegExpExecArray, bareUnit: number): number {
  if (a !== undefined) return Number(a) * 3600 + Number(b) * 60 + Number(c ?? 0);
  if (hours !== undefined) return Number(hours) * 3600 + Number(minutes ?? 0) * 60;
  const isSeconds = unit ? unit === 's' : Number(amount) >= SURELY_SECONDS;
  return Number(amount) * (isSeconds ? 1 : unit ? 60 : bareUnit);
}

const numberIn = (match: RegExpExecArray | null | undefined): number => Number(match?.slice(1).find(Boolean) ?? 0);

/** `G/75;d10`, `90'/40+30'+30"` or "20 min + 5 sec per move". A length without a unit is in minutes. */
function parseWords(written: string): Control | undefined {
  let text = UNITS.reduce(
    (rest, [unit, forms]) => rest.replace(forms, unit),
    written.replace(/(?<=\d),(?=\d\s*[a-z])/, '.'),
  );
  if (DAYS.test(text)) return 'daily';
  if (UNKNOWN_UNIT.test(text)) return undefined;
  const isPerMove = new RegExp(String.raw`^${N}\s*[sm]\s*(?:per|/|a)\s*move$`).test(text);
  const take = (pattern: RegExp) => {
    const matches = [...text.matchAll(new RegExp(pattern, 'g'))];
    text = text.replace(new RegExp(pattern, 'g'), ' ; ');
    return matches;
  };
  const fromMove = numberIn(take(FROM_MOVE)[0]);
  const delay = numberIn(take(DELAY)[0]);
  const increment = numberIn(take(INCREMENT)[0]);
  const counts = isPerMove ? [1] : take(MOVE_COUNT).map(numberIn);
  const lengths = take(LENGTH);
  if (counts.length === 0 && lengths.length === 2 && lengths.every((length) => secondsIn(length, 60) >= 15 * 60))
    counts.push(USUAL_PERIOD);
  if (lengths.length > counts.length + 1 || lengths.length < counts.length) return undefined;
  const bareUnit = counts.length > 0 && Number(lengths[0]?.[0]) <= MOST_HOURS ? 3600 : 60;
  const periods = lengths.map((length, index) => ({
    moves: counts[index],
    seconds: secondsIn(length, Number(length[0]) <= MOST_HOURS ? bareUnit : 60),
    increment: counts.slice(0, index).reduce((sum, moves) => sum + moves, 1) >= fromMove ? increment : 0,
  }));
  const clock = clockOf(periods, delay);
  return clock && (clock.initial < DAY ? { clock } : 'daily');
}

/** Short forms, each put as the standard or as plain words would have it. */
const RESPELLINGS: [RegExp, string][] = [
  [/\bg\/?(\d{3})\b(?!\s*(?:[ms'"]))/, 'g/$1m'],
  [/^(?:hourglass|sandclock)\W*(\d+)$|^(\d+)\W*(?:hourglass|sandclock)\)?$/, '*$1$2'],
  [/^(\d+) (\d+)$/, '$1|$2'],
  [/^(\d+)\s*\+\s*(\d+)\s*(?:d|delay)$/, '$1 delay $2'],
  [/^(?:½|1\/2)(?=\s*\+)/, '30s'],
  [/^(?:¼|1\/4)(?=\s*\+)/, '15s'],
  // `15/10` is minutes and increment, unless the first number is one that periods have.
  [/^(?!(?:1|20|30|40)\/)(\d\d?)\/([12]?\d|30)$/, '$1m+$2s'],
  [/^(90|100|120)\/40(?=\D)/, '$1m/40'],
];

/** `1:30` leaves the same doubt as `90`: a minute and a half, or an hour and a half. */
const withoutColon = (text: string): string =>
  text.replace(/^(\d+):(\d\d)(?=\s*(?:\+\s*\d+)?$)/, (_, a: string, b: string) => String(Number(a) * 60 + Number(b)));

/** Beyond it a tag is a sentence about something else. */
const LONGEST_TAG = 300;

function readControl(tag: string): Control | undefined {
  if (tag.length > LONGEST_TAG) return undefined;
  const text = RESPELLINGS.reduce(
    (rest, [form, plain]) => rest.replace(form, plain).trim(),
    withoutColon(tag.toLowerCase().trim()),
  );
  return parseStandard(text.replace(/\s*([+:/;d])\s*/g, '$1')) ?? parseWords(text);
}

/** A history has few different tags, and each is asked for several times a game. */
const known = new LRUCache<string, { control: Control | undefined }>({
  max: 500,
  memoMethod: (tag) => ({ control: readControl(tag) }),
});

/** Undefined for a tag that says nothing, or that is not understood. */
export const parseControl = (tag: string): Control | undefined => known.memo(tag).control;
