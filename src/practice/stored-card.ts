import { labelOn } from '../grading/grade.ts';
import { isError, type Scale } from '../grading/labels.ts';
import { isWorthAsking } from '../grading/loss.ts';
import type { Step } from '../grading/steps.ts';
import type { ShownMove } from '../history/moments.ts';
import type { Schedule } from './schedule.ts';

/** An error that a deeper search has borne out. It outlives any new analysis of its game. */
export interface ConfirmedError extends Pick<ShownMove, 'gameId' | 'ply' | 'fen' | 'color' | 'uci'> {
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

/** Undefined if the scores show no error, or a game that was already decided. */
export function confirmedError(
  { gameId, ply, fen, color, uci }: ShownMove,
  step: Step,
  scale: Scale,
): ConfirmedError | undefined {
  const isConfirmed = isError(labelOn(scale, step)) && isWorthAsking(step.before, step.after);
  return isConfirmed ? { gameId, ply, fen, color, uci, scale } : undefined;
}
