import type { Color } from '../../chess/game.ts';
import type { Person } from '../../explain/person.ts';
import type { Grade } from '../grade.ts';
import type { MoveTable } from '../move-table.ts';
import type { Scopes } from '../scopes.ts';
import type { Contrast } from '../statistics.ts';
import type { ErrorScope, Evidence } from './evidence.ts';
import type { Models } from './models.ts';

export type Dimension =
  | 'opening'
  | 'color'
  | 'moveNumber'
  | 'earlyMoves'
  | 'phase'
  | 'timeControl'
  | 'clock'
  | 'fastMoves'
  | 'standing'
  | 'afterError'
  | 'afterLoss'
  | 'motif'
  | 'cause';

/** One kind of finding. `kinds.ts` lists them. */
export interface FindingKind {
  dimension: Dimension;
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
  explainedBy?: readonly Dimension[];
  /** Whether one of its slices may be the reason for a weakness of another kind. By default they all may. */
  mayExplain?(slice: Slice, weakness: Slice): boolean;
  /** The same difference, told from another side. */
  retell?(test: Test, evidence: Evidence): Test;
  /** The rate in a slice's early moves and in the rest of the game. */
  split?(table: MoveTable, slice: Slice, grade: Grade): { early: number; later: number };
}

/** A place where errors might gather. */
export interface Slice extends ErrorScope {
  kind: FindingKind;
  value: string | number;
  /** For a title, to follow "Blunders": "past move 25". */
  place: string;
  /** For a sentence, where that has to be more exact. By default the place. */
  there: string;
  /** What it is compared to: "before that". A type of error has no such place. */
  elsewhere?: (person: Person) => string;
  color?: Color;
  /** Only the early moves of its games. */
  early?: boolean;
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

/** A slice as its kind gives it, before the defaults. Without `all`, it is compared to every other move. */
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
export interface Test extends Contrast {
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
