import { at } from '../at.ts';
import { isCleared, isUnchecked } from '../explain/checking.ts';
import type { Review } from '../explain/review.ts';
import { moveName } from '../explain/reviewed-move.ts';
import type { Example } from './advice.ts';

/** A game in one board and a few words: its deciding move, as a question if it has one, or else its story. */
export interface Teaser {
  fen: string;
  text: string;
  isQuestion: boolean;
  /** The error that decided it. */
  example: Example | null;
}

export function teaserOf(gameId: string, { story, moves, start }: Review): Teaser {
  const moment = story.moments.find(({ deciding }) => deciding);
  const move = moment?.kind === 'error' ? moves[moment.ply] : undefined;
  const example = moment && move ? { gameId, ply: moment.ply, isChecked: !isUnchecked(move) } : null;
  const fenAt = (ply: number) => at([start, ...moves], ply).fen;
  if (!moment || isCleared(move)) return { fen: fenAt(moves.length), text: story.text, isQuestion: false, example };
  if (moment.task) return { fen: fenAt(moment.task.ply), text: moment.task.prompt, isQuestion: true, example };
  // A check may give it a question, which then has the same board and takes the same room.
  return move
    ? { fen: move.fen, text: `The game turned on ${moveName(move)}.`, isQuestion: false, example }
    : { fen: fenAt(moves.length), text: story.text, isQuestion: false, example };
}
