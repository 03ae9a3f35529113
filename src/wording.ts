const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ',');

/** `count(1, 'game')` is "1 game"; `count(1200, 'inaccuracy')` is "1,200 inaccuracies". */
export function count(n: number, noun: string): string {
  return `${grouped(n)} ${n === 1 ? noun : plural(noun)}`;
}

export const plural = (noun: string): string => (/[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`);

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** With a second decimal where one would hide the difference between two small rates. */
export const finePercent = (share: number): string => (share < 0.01 ? `${(share * 100).toFixed(2)}%` : percent(share));

export const oneDecimal = (value: number | null): string => (value === null ? '–' : value.toFixed(1));

export const listOf = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return `${(seconds / 3600).toFixed(1)} h`;
}
