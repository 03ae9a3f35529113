import { capitalise } from '../wording.ts';
import type { Evidence, Fraction } from './evidence.ts';
import { LIST_ENDINGS } from './finding-lists.ts';
import type { Slice } from './kind.ts';
import type { Counted } from './lists.ts';
import type { Person } from './person.ts';

/** So many errors in so many moves. */
export interface CountedRate extends Counted {
  moves: number;
  rate: number;
}

export interface BothSides {
  /** Which moves these are: "Past move 25". */
  title: string;
  own: CountedRate;
  opponents: CountedRate;
}

/** Every rate that a finding's sentence quotes, with nothing allowed for. */
export interface CountedRates {
  there: BothSides;
  /** Null for a motif or a cause, which is counted over every move. */
  elsewhere: BothSides | null;
}

export function countedRatesOf(slice: Slice, evidence: Evidence, list: string, person: Person): CountedRates {
  const rateOf = ({ count, moves }: Fraction, ending: string): CountedRate => ({
    count,
    moves,
    rate: count / moves || 0,
    list: list + ending,
  });
  const both = (title: string, { own, opponents }: Evidence['rest'], place: keyof CountedRates): BothSides => ({
    title: capitalise(title),
    own: rateOf(own, LIST_ENDINGS[place].own),
    opponents: rateOf(opponents, LIST_ENDINGS[place].opponents),
  });
  return {
    there: both(slice.elsewhere ? slice.there : 'of all moves', evidence, 'there'),
    elsewhere: slice.elsewhere ? both(slice.elsewhere(person), evidence.rest, 'elsewhere') : null,
  };
}
