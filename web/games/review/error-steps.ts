import type { Color } from '../../../src/chess/game.ts';
import type { Review } from '../../../src/explain/review.ts';
import { isError } from '../../../src/grading/labels.ts';
import { isSolving } from './place.ts';
import type { Cursor } from './use-cursor.ts';

export type ErrorSteps = ReturnType<typeof errorSteps>;

/** The ways to the nearest errors of one side, or of both if `color` is null. */
export function errorSteps(review: Review, color: Color | null, { place, goTo }: Cursor) {
  const plies = review.moves.flatMap((move, index) =>
    isError(move.label) && (color ?? move.color) === move.color ? [index + 1] : [],
  );
  const stepTo = (ply: number | undefined) => (ply === undefined ? undefined : () => goTo(ply));
  return {
    previous: stepTo(plies.findLast((ply) => ply < place.ply)),
    next: isSolving(place) ? undefined : stepTo(plies.find((ply) => ply > place.ply)),
  };
}
