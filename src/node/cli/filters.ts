import { Option } from 'commander';
import { FILTER_ENTRIES, FILTERS, type FilterEntry, filterIn, type GameFilter } from '../../choices/filters.ts';
import { parserFor } from './options.ts';

export type FilterFlags = GameFilter & { player?: string };

export function optionsFor(name: string, entry: FilterEntry): Option[] {
  // Commander turns "--min-moves" back into `minMoves`.
  const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  if (entry.control === 'yesOrNo') {
    const { help, no } = entry;
    return [new Option(flag, help).conflicts(no.flag), new Option(`--${no.flag}`, no.help)];
  }
  const option = new Option(`${flag} <${entry.operand}>`, entry.help);
  if (entry.control === 'one') return [option.choices(entry.choices)];
  const parse = parserFor(entry);
  if (entry.control !== 'several') return [option.argParser(parse)];
  return [option.argParser((text, earlier: unknown[] = []) => earlier.concat(parse(text)))];
}

export const FILTER_OPTIONS = [
  new Option('--player <name>', 'whose games, in any letter case'),
  ...FILTER_ENTRIES.flatMap(([name, entry]) => optionsFor(name, entry)),
].map((option) => option.helpGroup('Filters:'));

export const COMPUTERS_OPTIONS = optionsFor('computers', FILTERS.computers);

export function filterOf(flags: FilterFlags): GameFilter {
  const refused = FILTER_ENTRIES.filter(([, entry]) => 'no' in entry && entry.no.flag in flags);
  return { ...filterIn(flags), ...Object.fromEntries(refused.map(([name]) => [name, false])) };
}
