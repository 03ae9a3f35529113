import { at } from '../at.ts';
import { isCleared, isUnchecked } from '../explain/checking.ts';
import type { Review } from '../explain/review.ts';
import type { Example } from './advice.ts';

/** A game in one board and a few words: the question of its deciding moment, or else its story. */
export interface Teaser {
  fen: string;
  text: string;
  isQuestion: boolean;
  /** The error that decided it. */
  example: Example | null;
}

export function teaserOf(gameId: string, { story, moves, start }: Review): Teaser {
  const moment = story.moments.find(({ deciding }) => deciding);
  const move = moment && moves[moment.ply];
  const task = isCleared(move) ? null : moment?.task;
  return {
    fen: at([start, ...moves], task?.ply ?? moves.length).fen,
    text: task?.prompt ?? story.text,
    isQuestion: Boolean(task),
    example: moment?.kind === 'error' ? { gameId, ply: moment.ply, isChecked: !isUnchecked(move) } : null,
  };
}
