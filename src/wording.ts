import { dayOf } from './day.ts';
import { once } from './once.ts';

// Made when first needed, since loading a locale would slow the start of every command.
const numbers = once(() => new Intl.NumberFormat('en'));
const plurals = once(() => new Intl.PluralRules('en'));
const lists = once(() => new Intl.ListFormat('en-GB'));

/** `count(1, 'game')` is "1 game"; `count(1200, 'inaccuracy')` is "1,200 inaccuracies". */
export const count = (n: number, noun: string): string => `${figure(n)} ${byCount(n, noun, plural(noun))}`;

/** The nouns that do not just take an "s". */
const PLURALS: Record<string, string> = {
  inaccuracy: 'inaccuracies',
  loss: 'losses',
  'stored copy': 'stored copies',
  study: 'studies',
};

export const plural = (noun: string): string => PLURALS[noun] ?? `${noun}s`;

/** `byCount(n, 'is', 'are')`. */
export const byCount = (n: number, one: string, other: string): string => (plurals().select(n) === 'one' ? one : other);

/** Most need no formatting, which is slow enough to show in a report. */
export const figure = (n: number): string =>
  n > 0 && n < 1000 && Number.isInteger(n) ? String(n) : numbers().format(n);

export const times = (n: number): string => ['never', 'once', 'twice'][n] ?? `${figure(n)} times`;

/** "25 November 2025", or as much of it as a game's date gives. */
export function dateInWords(when: string): string {
  const date = dayOf(when);
  const [year, month, day] = date.split('-');
  if (!month) return String(year);
  const parts = { year: 'numeric', month: 'long', day: day ? 'numeric' : undefined, timeZone: 'UTC' } as const;
  return new Date(date).toLocaleDateString('en-GB', parts);
}

/** "25 Nov 2025, 14:05", in this machine's time zone. */
export const momentInWords = (moment: string): string =>
  new Date(moment).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** "2:05". */
export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, '0')}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const uncapitalise = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** With a second decimal where one would hide the difference between two small rates. */
export const finePercent = (share: number): string => (share < 0.01 ? `${(share * 100).toFixed(2)}%` : percent(share));

export const wholePercent = (share: number): string =>
  share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;

export const oneDecimal = (value: number | null): string => (value === null ? '–' : value.toFixed(1));

export const listOf = (items: readonly string[]): string => lists().format(items);

export function duration(seconds: number): string {
  const inUnit = (unit: string, value: number) => value.toLocaleString('en', { style: 'unit', unit });
  if (seconds < 90) return inUnit('second', Math.ceil(seconds));
  if (seconds < 90 * 60) return inUnit('minute', Math.round(seconds / 60));
  return inUnit('hour', Math.round(seconds / 360) / 10);
}

/** An order that no locale changes. */
export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The start of a text, never cut inside a character. */
export const startOf = (text: string, length: number): string => text.slice(0, length).replace(/\p{Cs}$/u, '');

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${startOf(text, length - 1)}…` : text;

/** Control characters could steer a terminal, and mean nothing in a name or a comment. */
export const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** An opening's name in a sentence: "the Scotch Game", but "Petrov's Defense". */
export const withArticle = (opening: string): string =>
  /^[A-Z][\w-]+'s /.test(opening) && !/^(?:King|Queen|Bishop)'s/.test(opening) ? opening : `the ${opening}`;
