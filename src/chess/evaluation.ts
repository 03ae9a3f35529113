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
}

export interface AnalysedGame {
  game: Game;
  analysis: Analysis;
}

export const FILE_EVALUATOR = 'PGN [%eval]';

export const effortRank = (effort: Analysis['effort']): number => (effort === 'file' ? 0 : EFFORTS.indexOf(effort) + 1);
