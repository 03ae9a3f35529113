import type { Color } from '../../chess/game.ts';
import type { Person } from '../../explain/person.ts';
import { dayPlayed } from '../../history/history.ts';
import { type Counted, type MoveRef, refOf } from '../../history/lists.ts';
import type { ShownMove } from '../../history/moments.ts';
import type { TracedHabit } from '../../openings/habits/trace.ts';
import { capitalise } from '../../wording.ts';
import type { Grade } from '../grade.ts';
import type { MoveTable } from '../move-table.ts';
import { LEAST_RATIO } from './comparisons.ts';
import { type Evidence, evidenceFor, type Fraction } from './evidence.ts';
import type { Dimension, Slice, Test } from './kind.ts';
import { LIST_ENDINGS } from './lists.ts';
import { type Overlap, overlapOf } from './overlap.ts';
import { type Absence, absenceOf, type RecentState, recentState } from './recency.ts';
import { correctedP, discover } from './search.ts';
import { findingListId, findingTitle, sliceIdOf, slicesOf } from './slices.ts';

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
interface CountedRates {
  there: BothSides;
  /** Null for a motif or a cause, which is counted over every move. */
  elsewhere: BothSides | null;
}

function countedRatesOf(slice: Slice, evidence: Evidence, list: string, person: Person): CountedRates {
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

export interface Finding {
  /** The same for the same finding in another report. */
  id: string;
  /** What a goal calls it, and its few words there. */
  goalId: string;
  title: string;
  dimension: Dimension;
  value: string | number;
  grade: Grade;
  summary: string;
  color: Color | null;
  /** Whether it is about the early moves of an opening only. */
  early: boolean;
  games: number;
  moves: number;
  count: number;
  /** Opens all that `count` counts. */
  list: string;
  rate: number;
  counted: CountedRates;
  /** 95%, allowing for errors that cluster within games. */
  interval: [number, number];
  /** An estimate, and no count: the rate to expect there if nothing set it apart. */
  comparisonRate: number;
  ratio: number;
  opponentsRate: number;
  overlap: Overlap | null;
  /** For an opening: the rate in its early moves and in the rest of the game. */
  split: { early: number; later: number } | null;
  /** Points of overall accuracy lost to it; negative for a strength. */
  cost: number;
  /** Corrected for everything that was tried. */
  p: number;
  recent: RecentState;
  /** If it has not come up for a long stretch. It is then never said to hold. */
  absence: Absence | null;
  /** The day of its newest error. */
  lastPlayed: string | null;
  examples: ShownMove[];
  /** The newest errors behind it. Its list has them all. */
  instances: MoveRef[];
}

/** A finding before its games are opened. */
export interface SurveyedFinding extends Omit<Finding, 'examples'> {
  examples: MoveRef[];
}

const EXAMPLES = 3;
const INSTANCES = 60;

interface Setting {
  table: MoveTable;
  slices: readonly Slice[];
  habits: readonly TracedHabit[];
  person: Person;
}

function findingOf(test: Test, { table, slices, habits, person }: Setting): SurveyedFinding {
  const { slice, grade, ratio } = test;
  const evidence = evidenceFor(table, slice, grade);
  const { own } = evidence;
  const comparisonRate = own.count === 0 ? slice.kind.comparison.usualRate(evidence) : Math.min(1, own.value / ratio);
  const instances = evidence.errors.slice(0, INSTANCES);
  const worstOfEachGame = new Map(instances.toSorted((a, b) => a.loss - b.loss).map((error) => [error.gameId, error]));
  const examples = [...worstOfEachGame.values()].sort((a, b) => b.loss - a.loss).slice(0, EXAMPLES);
  const newest = table.games.findLast(({ id }) => id === instances[0]?.gameId);
  const list = findingListId(slice, grade);
  const words = { person, there: slice.there, elsewhere: slice.elsewhere?.(person) ?? '' };
  const sentence = slice.sentence({ grade, ratio, evidence, ...words });
  const overlap = ratio > 1 ? overlapOf(table, slices, test, comparisonRate) : null;
  const [recent, absence] = [recentState(table, test, evidence, habits), absenceOf(table, slice, evidence)];
  return {
    id: sliceIdOf(slice),
    goalId: list,
    title: findingTitle(slice, grade),
    dimension: slice.kind.dimension,
    value: slice.value,
    grade,
    summary: overlap ? `${sentence} ${overlap.summary}` : sentence,
    color: slice.color ?? null,
    early: slice.early ?? false,
    games: evidence.games,
    moves: own.moves,
    count: own.count,
    list,
    rate: own.value,
    counted: countedRatesOf(slice, evidence, list, person),
    interval: own.interval,
    comparisonRate,
    ratio,
    opponentsRate: evidence.opponents.value,
    overlap,
    split: slice.kind.split?.(table, slice, grade) ?? null,
    cost: ((own.value - comparisonRate) * own.moves * evidence.penalty) / table.ownMoves,
    p: correctedP(test),
    recent: absence && recent === 'holds' ? 'unknown' : recent,
    absence,
    lastPlayed: newest ? dayPlayed(newest) : null,
    examples: examples.map(refOf),
    instances: instances.map(refOf),
  };
}

/** Few inaccuracies are nothing to praise where blunders take their place. */
function isHollow({ slice, grade, ratio }: Test, table: MoveTable): boolean {
  if (ratio > 1 || slice.isOfType || grade === 'blunder') return false;
  return slice.kind.comparison.countedRatio(evidenceFor(table, slice, 'blunder')) >= LEAST_RATIO;
}

export function findingsOf(
  table: MoveTable,
  habits: readonly TracedHabit[],
  person: Person,
): {
  findings: SurveyedFinding[];
  strengths: SurveyedFinding[];
  tried: number;
} {
  const slices = slicesOf(table);
  const { found, tried } = discover(table, slices);
  const all = found
    .filter((test) => !isHollow(test, table))
    .map((test) => findingOf(test, { table, slices, habits, person }))
    .sort((a, b) => Math.abs(b.cost) - Math.abs(a.cost));
  return { findings: all.filter(({ ratio }) => ratio > 1), strengths: all.filter(({ ratio }) => ratio < 1), tried };
}
