import type { Color } from '../chess/game.ts';
import type { Evidence } from './evidence.ts';
import type { Dimension } from './kinds.ts';
import type { Models } from './model.ts';
import type { MoveTable } from './move-table.ts';
import type { Person } from './person.ts';
import type { Scope } from './rows.ts';
import type { Scopes } from './scopes.ts';
import type { Contrast } from './statistics.ts';
import type { Grade } from './tally.ts';

/** One kind of finding. Each has a file in `kinds/` and a line in `kinds.ts`. */
export interface Kind<Name extends string> {
  dimension: Name;
  /** Its part of the false alarms allowed. The `pooled` kinds divide what the others leave. */
  share: number | 'pooled';
  comparison: Comparison;
  /** Everything that it tries, decided before any error is counted. */
  slices(scopes: Scopes): SliceDraft[];
  /** For slices that mirror each other, where a strength in one is the weakness in the other again. */
  weaknessesOnly?: boolean;
  /** Whether two of its slices are ways to tell the same story. By default they all are. */
  areRivals?(a: Slice, b: Slice): boolean;
  /** The dimensions whose slices may be the reason for one of its weaknesses, the likeliest first. */
  explainedBy?: readonly string[];
  /** Whether one of its slices may be the reason for a weakness of another kind. By default they all may. */
  mayExplain?(slice: Slice, weakness: Slice): boolean;
  /** The same difference, told from another side. */
  retell?(candidate: Candidate, evidence: Evidence): Candidate;
  /** The rate in a slice's early moves and in the rest of the game. */
  split?(table: MoveTable, slice: Slice, grade: Grade): { early: number; later: number };
}

/** A place where errors might gather. */
export interface Slice {
  kind: Kind<Dimension>;
  value: string | number;
  /** For a title, to follow "Blunders": "past move 25". */
  place: string;
  /** For a sentence, where that has to be more exact. By default the place. */
  there: string;
  /** What it is compared to: "before that". A sort of error has no such place. */
  elsewhere?: (person: Person) => string;
  color?: Color;
  /** Only the early moves of its games. */
  early?: boolean;
  inside: Scope;
  /** The slice together with what it is compared to. By default every move. */
  all: Scope;
  /** For a slice that is about one sort of error: whether a row's error is of that sort. */
  isOfSort?: (row: number) => boolean;
  /** Slices of one group tell one story, so a group gives one finding. By default the whole kind is one. */
  group: string;
  /** Its part of the kind's share of the false alarms, against the other slices'. By default 1. */
  weight: number;
  /** The part of its false alarms that the slice before it would not raise too. By default all. */
  novelty: number;
  /** How much stronger, in z squared, its evidence must be to win over a plainer slice. By default `SECOND_RANK`. */
  complexity: number;
  sentence: Sentence;
}

/** A slice as its kind gives it, before the defaults. */
export type SliceDraft = Pick<Slice, 'value' | 'place' | 'inside' | 'sentence'> & Partial<Omit<Slice, 'kind'>>;

/** The complexity of a slice that a player would not think of first. */
export const SECOND_RANK = 4;

export type Contrasts = Partial<Record<Grade, Contrast>>;

/** What a slice is held against. */
export interface Comparison {
  /** Empty when the slice, or the rest, has too few games to try. */
  contrasts(models: Models, slice: Slice): Contrasts;
  /** The ratio by plain counting, with nothing allowed for. */
  countedRatio(evidence: Evidence): number;
  /** Which ratio the player is told. */
  tells: 'tested' | 'counted';
  /** The counted rate that the slice is held against. */
  usualRate(evidence: Evidence): number;
  /** Takes a finding as known, so that its echoes in other slices vanish. */
  allowFor(models: Models, slice: Slice): void;
}

/** One slice, tested for one grade. */
export interface Candidate extends Contrast {
  slice: Slice;
  grade: Grade;
  /** Its p-value is multiplied by this, for all that was tried. */
  correction: number;
}

/** What a finding's sentence can draw on. */
export interface SentenceFacts {
  grade: Grade;
  ratio: number;
  person: Person;
  /** The slice's words. */
  there: string;
  elsewhere: string;
  evidence: Evidence;
}

export type Sentence = (facts: SentenceFacts) => string;
