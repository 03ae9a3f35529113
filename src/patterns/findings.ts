import type { Color } from '../chess/game.ts';
import { LEAST_RATIO } from './comparisons.ts';
import { discover } from './discovery.ts';
import { evidenceFor } from './evidence.ts';
import { type Absence, absenceOf } from './finding-absence.ts';
import { type CountedRates, countedRatesOf } from './finding-counts.ts';
import { goalIdOf } from './finding-errors.ts';
import { listIdOf } from './finding-lists.ts';
import { type Overlap, overlapOf } from './finding-overlap.ts';
import { type Recent, recentState } from './finding-recency.ts';
import type { TracedHabit } from './habits/trace.ts';
import type { Candidate, Slice } from './kind.ts';
import type { Dimension } from './kinds.ts';
import type { MoveTable } from './move-table.ts';
import type { Person } from './person.ts';
import { dayPlayed } from './played.ts';
import { type MoveRef, refOf, type ShownMove } from './positions.ts';
import { correctedP } from './selection.ts';
import { idOf, slicesOf, titleOf } from './slices.ts';
import type { Grade } from './tally.ts';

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
  recent: Recent;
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

function findingOf(candidate: Candidate, { table, slices, habits, person }: Setting): SurveyedFinding {
  const { slice, grade, ratio } = candidate;
  const evidence = evidenceFor(table, slice, grade);
  const { own } = evidence;
  const comparisonRate = own.count === 0 ? slice.kind.comparison.usualRate(evidence) : Math.min(1, own.value / ratio);
  const instances = evidence.errors.slice(0, INSTANCES);
  const worstOfEachGame = new Map(instances.toSorted((a, b) => a.loss - b.loss).map((error) => [error.gameId, error]));
  const examples = [...worstOfEachGame.values()].sort((a, b) => b.loss - a.loss).slice(0, EXAMPLES);
  const newest = table.games.findLast(({ id }) => id === instances[0]?.gameId);
  const list = listIdOf(slice, grade);
  const words = { person, there: slice.there, elsewhere: slice.elsewhere?.(person) ?? '' };
  const sentence = slice.sentence({ grade, ratio, evidence, ...words });
  const overlap = ratio > 1 ? overlapOf(table, slices, candidate, comparisonRate) : null;
  const [recent, absence] = [recentState(table, candidate, evidence, habits), absenceOf(table, slice, evidence)];
  return {
    id: idOf(slice),
    goalId: goalIdOf({ id: idOf(slice), grade }),
    title: titleOf(slice, grade),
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
    p: correctedP(candidate),
    recent: absence && recent === 'holds' ? 'unknown' : recent,
    absence,
    lastPlayed: newest ? dayPlayed(newest) : null,
    examples: examples.map(refOf),
    instances: instances.map(refOf),
  };
}

/** Few inaccuracies are nothing to praise where blunders take their place. */
function isHollow({ slice, grade, ratio }: Candidate, table: MoveTable): boolean {
  if (ratio > 1 || slice.isOfSort || grade === 'blunder') return false;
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
    .filter((candidate) => !isHollow(candidate, table))
    .map((candidate) => findingOf(candidate, { table, slices, habits, person }))
    .sort((a, b) => Math.abs(b.cost) - Math.abs(a.cost));
  return { findings: all.filter(({ ratio }) => ratio > 1), strengths: all.filter(({ ratio }) => ratio < 1), tried };
}
