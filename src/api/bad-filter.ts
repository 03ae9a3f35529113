import { FILTERS, type FilterEntry, type FilterName } from '../choices/filters.ts';

const LONGEST_SHOWN = 40;

function wantedBy(entry: FilterEntry, value: string): string {
  if (entry.control === 'date' || entry.control === 'text') return entry.expected;
  if (entry.control !== 'number') return 'Choose from its list under Filters';
  const isTooLarge = /^\d+$/.test(value) && Number(value) > entry.least;
  return isTooLarge ? 'Give a smaller number' : `Give a whole number of ${entry.least} or more`;
}

/** A player can type one, or follow an old link to one, so it is named as a page names it. */
export function badFilter(name: FilterName, value: string) {
  const entry: FilterEntry = FILTERS[name];
  const shown = value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value;
  return { label: entry.label, value: shown, wanted: wantedBy(entry, value) };
}
