import { betterLineOf, type Check, type Continuation } from './check.ts';
import type { Game } from './game.ts';
import type { Score } from './score.ts';

export const EFFORTS = ['quick', 'standard', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

/** Chances of a White win, a draw and a Black win, in thousandths. */
export type WinDrawLoss = [number, number, number];

/** What an engine said about one position. */
export interface Evaluation {
  score: Score;
  /** The best line in UCI, with castling as king takes rook. Empty for a score taken from a file. */
  line: string[];
  depth: number;
  nodes: number;
  wdl?: WinDrawLoss;
  /** The score of the second-best move, where it was searched. */
  runnerUp?: Score;
  /** The engine's own score, where `score` has been put on the scale of a long search. */
  said?: Score;
}

/** What the engine was asked besides, to explain one error. No label rests on it. */
export interface Probe {
  ply: number;
  /** A longer search of the position after the error. */
  reply?: Continuation;
  /** A longer search of the better move, from the position before. */
  better?: Continuation;
  /** The reply as it would have gone if the mover had passed. */
  threat?: Continuation;
  /** Other games come to the position by another move, so the reason must not rest on that move. */
  transposes?: boolean;
}

export interface Analysis {
  /** The engine's name. Scores of two evaluators are on different scales. */
  evaluator: string;
  /** `file` for scores taken from `[%eval]` comments. */
  effort: Effort | 'file';
  /** The version of the recipes that searched it. Scores from a file have none. */
  recipe?: number;
  /** One for each position, the start first. Null where the rules have finished the game. */
  positions: (Evaluation | null)[];
  /** Absent until the errors have been probed. */
  probes?: Probe[];
  /** One for each move that other games have too, and whose scores and lines are the same in all of them. */
  settled?: Probe[];
  /** For the errors that have been searched deeply, because somebody was to read of them. */
  checks?: Check[];
}

export const checkAt = ({ checks }: Pick<Analysis, 'checks'>, ply: number): Check | undefined =>
  checks?.find((check) => check.ply === ply);

/** For whatever is counted, which must not depend on the games that somebody has read. */
export const withoutChecks = ({ checks: _checks, ...analysis }: Analysis): Analysis => analysis;

export const isSettledAt = ({ settled }: Pick<Analysis, 'settled'>, ply: number): boolean =>
  settled?.some((probe) => probe.ply === ply) ?? false;

export const probeAt = ({ probes, settled }: Pick<Analysis, 'probes' | 'settled'>, ply: number): Probe | undefined =>
  settled?.find((probe) => probe.ply === ply) ?? probes?.find((probe) => probe.ply === ply);

/** The move to recommend in a position, and its line. Scores from a file have one only where an error was probed. */
export function bestLineAt(analysis: Analysis, ply: number): string[] {
  const check = checkAt(analysis, ply);
  const stored = check ? betterLineOf(check) : (analysis.positions[ply]?.line ?? []);
  return stored.length > 0
    ? stored
    : ((probeAt(analysis, ply)?.better ?? probeAt(analysis, ply - 1)?.reply)?.line ?? []);
}

export interface AnalysedGame {
  game: Game;
  analysis: Analysis;
}

export const FILE_EVALUATOR = 'PGN [%eval]';

export const effortRank = (effort: Analysis['effort']): number => (effort === 'file' ? 0 : EFFORTS.indexOf(effort) + 1);
