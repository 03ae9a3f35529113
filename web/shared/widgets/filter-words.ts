import type { FilterEntry } from '../../../src/choices/filters.ts';
import { parseTypedDate } from '../../../src/day.ts';
import { dateInWords } from '../../../src/wording.ts';
import { PANEL_FILTERS } from '../../shell/params.ts';

function inWords(entry: FilterEntry, value: string): string {
  if ('no' in entry) return value === 'false' ? entry.no.label : entry.label;
  const date = entry.control === 'date' && parseTypedDate(value);
  if (date) return `${entry.label}: ${dateInWords(date)}`;
  return `${entry.label}: ${entry.names?.[value]?.toLowerCase() ?? value.replace(/,(?=\S)/g, ', ')}`;
}

/** Each filter that is on, such as "Colour: black". */
export const filtersInWords = (params: Record<string, string | undefined>, entries = PANEL_FILTERS): string[] =>
  entries.flatMap(([name, entry]) => (params[name] ? inWords(entry, params[name]) : []));
