// Which errors of a review are still to be searched deeply.

import { ERROR_LABELS, isError } from '../grading/labels.ts';
import type { CommentedMove } from './reviewed-move.ts';
import type { Story } from './words/story.ts';

interface Told {
  moves: readonly CommentedMove[];
  story: Pick<Story, 'moments' | 'side'>;
}

export const isUnchecked = (move: CommentedMove | undefined): boolean => move?.explanation?.isChecked === false;

export const isCleared = (move: CommentedMove | undefined): boolean => move?.marks.includes('cleared') ?? false;

/** Beside the solution of a position whose error has not been checked. */
export const QUICK_ANSWER = "This answer is the engine's quick line, and has not been checked.";

/** The plies of the key moments that are unchecked errors, the deciding one first. */
export const uncheckedMoments = ({ moves, story }: Told): number[] =>
  story.moments
    .filter(({ kind, ply }) => kind === 'error' && isUnchecked(moves[ply]))
    .sort((a, b) => Number(b.deciding) - Number(a.deciding))
    .map(({ ply }) => ply);

/** The key moments first. Then the player's errors before the opponent's, and the graver first. */
export function uncheckedErrors(told: Told): number[] {
  const gravity = ({ color, label }: CommentedMove) =>
    (isError(label) ? ERROR_LABELS.indexOf(label) : 0) + (color === told.story.side ? ERROR_LABELS.length : 0);
  const rest = [...told.moves.entries()]
    .filter(([, move]) => isUnchecked(move))
    .sort(([, a], [, b]) => gravity(b) - gravity(a) || b.loss - a.loss);
  return [...new Set([...uncheckedMoments(told), ...rest.map(([ply]) => ply)])];
}
