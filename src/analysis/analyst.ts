import type { Analysis, Effort } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';

export const MOST_WORKERS = 256;

/** Whoever turns games into analyses: this machine's engines, or workers behind a queue. */
export interface Analyst {
  readonly evaluator: string;
  /** How many games it should be given at once. */
  readonly capacity: number;
  /** Throws a `Problem` if no game can be analysed, and any other error if only this one cannot. */
  analyse(game: GameLine, effort: Effort): Promise<Analysis>;
  close(): Promise<void>;
}
