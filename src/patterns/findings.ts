import type { Color } from '../chess/game.ts';
import { LEAST_SLICE_GAMES } from './comparisons.ts';
import { discover } from './discovery.ts';
import { evidenceFor } from './evidence.ts';
import type { Candidate } from './kind.ts';
import type { Dimension } from './kinds.ts';
import type { MoveTable, Scope } from './move-table.ts';
import { type MoveRef, refOf, type ShownMove } from './positions.ts';
import { correctedP } from './selection.ts';
import { idOf } from './slices.ts';
import type { Grade } from './tally.ts';

export interface Finding {
  /** The same for the same finding in another report. */
  id: string;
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
  /** In the newest third of the games. */
  recent: 'holds' | 'faded' | 'unknown';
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
const RECENT_SHARE = 1 / 3;

function recentState(table: MoveTable, { slice, grade, ratio }: Candidate): Finding['recent'] {
  const first = table.games.length * (1 - RECENT_SHARE);
  const recently = (scope: Scope): Scope => ({ ...scope, games: scope.games.filter((game) => game >= first) });
  const evidence = evidenceFor(table, { ...slice, inside: recently(slice.inside), all: recently(slice.all) }, grade);
  const share = Math.log(slice.kind.comparison.countedRatio(evidence)) / Math.log(ratio);
  if (evidence.games < LEAST_SLICE_GAMES || Number.isNaN(share)) return 'unknown';
  return share >= 0.5 ? 'holds' : 'faded';
}

function findingOf(table: MoveTable, candidate: Candidate): SurveyedFinding {
  const { slice, grade, ratio } = candidate;
  const evidence = evidenceFor(table, slice, grade);
  const { own } = evidence;
  const comparisonRate = own.count === 0 ? slice.kind.comparison.usualRate(evidence) : Math.min(1, own.value / ratio);
  const instances = evidence.errors.slice(0, INSTANCES);
  const worstOfEachGame = new Map(instances.toSorted((a, b) => a.loss - b.loss).map((error) => [error.gameId, error]));
  const examples = [...worstOfEachGame.values()].sort((a, b) => b.loss - a.loss).slice(0, EXAMPLES);
  return {
    id: idOf(slice),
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
    recent: recentState(table, candidate),
    examples: examples.map(refOf),
    instances: instances.map(refOf),
  };
}

export function findingsOf(table: MoveTable): {
  findings: SurveyedFinding[];
  strengths: SurveyedFinding[];
  tried: number;
} {
  const { found, tried } = discover(table);
  const all = found.map((candidate) => findingOf(table, candidate)).sort((a, b) => Math.abs(b.cost) - Math.abs(a.cost));
  return { findings: all.filter(({ ratio }) => ratio > 1), strengths: all.filter(({ ratio }) => ratio < 1), tried };
}
