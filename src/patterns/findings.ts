import type { Color } from '../chess/game.ts';
import { discover } from './discovery.ts';
import { evidenceFor } from './evidence.ts';
import { goalIdOf } from './finding-errors.ts';
import { type Recent, recentState } from './finding-recency.ts';
import type { TracedHabit } from './habits/trace.ts';
import type { Candidate } from './kind.ts';
import type { Dimension } from './kinds.ts';
import type { MoveTable } from './move-table.ts';
import { dayOf } from './played.ts';
import { type MoveRef, refOf, type ShownMove } from './positions.ts';
import { correctedP } from './selection.ts';
import { idOf, titleOf } from './slices.ts';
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
  rate: number;
  /** 95%, allowing for errors that cluster within games. */
  interval: [number, number];
  /** The rate to expect there if nothing set it apart. */
  comparisonRate: number;
  ratio: number;
  opponentsRate: number;
  /** For an opening: the rate in its early moves and in the rest of the game. */
  split: { early: number; later: number } | null;
  /** Points of overall accuracy lost to it; negative for a strength. */
  cost: number;
  /** Corrected for everything that was tried. */
  p: number;
  recent: Recent;
  /** The day of its newest error. */
  lastPlayed: string | null;
  examples: ShownMove[];
  /** The newest errors behind it. */
  instances: MoveRef[];
}

/** A finding before its games are opened. */
export interface SurveyedFinding extends Omit<Finding, 'examples'> {
  examples: MoveRef[];
}

const EXAMPLES = 3;
const INSTANCES = 60;

function findingOf(table: MoveTable, candidate: Candidate, habits: readonly TracedHabit[]): SurveyedFinding {
  const { slice, grade, ratio } = candidate;
  const evidence = evidenceFor(table, slice, grade);
  const { own } = evidence;
  const comparisonRate = own.count === 0 ? slice.kind.comparison.usualRate(evidence) : Math.min(1, own.value / ratio);
  const instances = evidence.errors.slice(0, INSTANCES);
  const worstOfEachGame = new Map(instances.toSorted((a, b) => a.loss - b.loss).map((error) => [error.gameId, error]));
  const examples = [...worstOfEachGame.values()].sort((a, b) => b.loss - a.loss).slice(0, EXAMPLES);
  const newest = table.games.findLast(({ id }) => id === instances[0]?.gameId);
  return {
    id: idOf(slice),
    goalId: goalIdOf({ id: idOf(slice), grade }),
    title: titleOf(slice, grade),
    dimension: slice.kind.dimension,
    value: slice.value,
    grade,
    summary: slice.sentence({ grade, ratio, comparisonRate, evidence }),
    color: slice.color ?? null,
    early: slice.early ?? false,
    games: evidence.games,
    moves: own.moves,
    count: own.count,
    rate: own.value,
    interval: own.interval,
    comparisonRate,
    ratio,
    opponentsRate: evidence.opponents.value,
    split: slice.kind.split?.(table, slice, grade) ?? null,
    cost: ((own.value - comparisonRate) * own.moves * evidence.penalty) / table.ownMoves,
    p: correctedP(candidate),
    recent: recentState(table, candidate, evidence, habits),
    lastPlayed: newest ? dayOf(newest) : null,
    examples: examples.map(refOf),
    instances: instances.map(refOf),
  };
}

export function findingsOf(
  table: MoveTable,
  habits: readonly TracedHabit[],
): {
  findings: SurveyedFinding[];
  strengths: SurveyedFinding[];
  tried: number;
} {
  const { found, tried } = discover(table);
  const all = found
    .map((candidate) => findingOf(table, candidate, habits))
    .sort((a, b) => Math.abs(b.cost) - Math.abs(a.cost));
  return { findings: all.filter(({ ratio }) => ratio > 1), strengths: all.filter(({ ratio }) => ratio < 1), tried };
}
