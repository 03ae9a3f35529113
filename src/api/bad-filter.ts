import { FILTERS, type FilterEntry, type FilterName } from '../choices/filters.ts';
import { Problem } from '../problem.ts';
import type { Failure } from './failure.ts';

const LONGEST_SHOWN = 40;

function wantedBy(entry: FilterEntry, value: string): string {
  if (entry.control === 'date' || entry.control === 'text') return entry.expected;
  if (entry.control !== 'number') return 'Choose from its list under Filters';
  const isTooLarge = /^\d+$/.test(value) && Number(value) > entry.least;
  return isTooLarge ? 'Give a smaller number' : `Give a whole number of ${entry.least} or more`;
}

/** A bad request that a player can make, by typing into a filter or following an old link. */
export class BadFilter extends Problem {
  /** It names the filter as a page does. */
  readonly failure: Failure;

  constructor(name: FilterName, value: string, faults: string[]) {
    super({ code: 'badRequest', faults });
    const entry: FilterEntry = FILTERS[name];
    const shown = value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value;
    this.failure = {
      code: 'badRequest',
      cause: `The filter "${entry.label}" cannot be "${shown}".`,
      nextStep: `${wantedBy(entry, value)}, or clear the filter.`,
      faults,
    };
  }
}
