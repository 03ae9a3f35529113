import type { AnalysedGame, Evaluation } from '../chess/evaluation.ts';
import { type Facts, factsAt } from '../explain/facts.ts';
import { labelOn } from '../grading/grade.ts';
import { isError, type Scale } from '../grading/labels.ts';
import { isWorthAsking } from '../grading/loss.ts';
import type { ShownMove } from '../history/moments.ts';
import type { Schedule } from './schedule.ts';

/** An error that a deeper search has borne out. It holds its own solution, so it outlives any new analysis of its game. */
export interface ConfirmedError extends Pick<ShownMove, 'gameId' | 'ply' | 'fen' | 'color' | 'uci'> {
  solution: Evaluation;
  /** The one on which it is an error. */
  scale: Scale;
}

/** What is kept of a card from one session to the next. */
export interface StoredCard {
  /** The position, as EPD. */
  id: string;
  error: ConfirmedError;
  /** Null until it has been asked. */
  schedule: Schedule | null;
}

/** Undefined if the facts show no error, or a game that was already decided. */
export function confirmedError(
  { gameId, ply, fen, color, uci }: ShownMove,
  solution: Evaluation,
  { step }: Facts,
  scale: Scale,
): ConfirmedError | undefined {
  const isConfirmed = isError(labelOn(scale, step)) && isWorthAsking(step.before, step.after);
  return isConfirmed ? { gameId, ply, fen, color, uci, solution, scale } : undefined;
}

/** The same, by the searches that its game has stored. */
export function storedError(move: ShownMove, analysed: AnalysedGame, scale: Scale): ConfirmedError | undefined {
  const solution = analysed.analysis.positions[move.ply];
  return solution ? confirmedError(move, solution, factsAt(analysed, move.ply, move.color), scale) : undefined;
}
