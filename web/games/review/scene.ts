import type { Score } from '../../../src/chess/score.ts';
import { isCleared } from '../../../src/explain/checking.ts';
import type { Mark } from '../../../src/explain/marks.ts';
import type { Review } from '../../../src/explain/review.ts';
import { isError, type MoveLabel } from '../../../src/grading/labels.ts';
import { arrow, hintRing, rings, type Shape } from '../../shared/board/shapes.ts';
import { type ReviewLine, scoreAt, solutionOf } from './lines.ts';
import { isInstead, isSolving, momentShown, type Place } from './place.ts';

/** What the review itself puts on and beside the board. */
export interface ReviewScene {
  shapes: Shape[];
  /** Of the last move on the board. */
  label?: MoveLabel;
  marks?: readonly Mark[];
  /** None where the review does not know it, or must not tell. */
  score?: Score | null;
}

/** The targets of the tactic that the reason names, when the line has come that far. */
function targets(review: Review, ply: number, { kind, root, step }: Omit<ReviewLine, 'moves'>): Shape[] {
  const explanation = review.moves[ply - 1]?.explanation;
  const isAbout = explanation?.about === (root < ply ? 'better' : 'refutation');
  if (!isAbout || explanation?.point?.step !== step) return [];
  return rings(kind === 'refutation' ? 'reply' : 'better', explanation.point.squares);
}

function nextMoveArrows(review: Review, { kind, root, moves, step }: ReviewLine): Shape[] {
  const isFirstMover = step % 2 === 0;
  if (kind === 'refutation') return isFirstMover ? arrow('reply', moves[step]) : [];
  const instead = review.moves[root];
  const isWrong = step === 0 && instead && isError(instead.label) && instead.uci !== moves[0];
  return [
    ...arrow('played', isWrong ? instead.uci : undefined),
    ...arrow(isFirstMover ? 'better' : 'reply', moves[step]),
  ];
}

function taskScene(review: Review, place: Place, isAwaited: boolean): ReviewScene {
  const { line, walk } = place;
  if (line) return { shapes: line.step % 2 === 1 ? arrow('reply', line.moves[line.step]) : [] };
  const moment = momentShown(review, place);
  if (place.ply !== moment?.task?.ply) return { shapes: [] };
  const ownError = moment.kind === 'error' && moment.ply === place.ply ? review.moves[place.ply]?.uci : undefined;
  const hint = walk?.stage === 'hinted' && !isAwaited ? solutionOf(review, moment)?.moves[0] : undefined;
  return { shapes: [...arrow('played', walk?.wrong?.uci ?? ownError), ...hintRing(hint)] };
}

/** While the check of the move that is talked about `isAwaited`, no arrow gives advice. */
export function sceneAt(review: Review, place: Place, isAwaited = false): ReviewScene {
  const { ply, line } = place;
  if (isSolving(place)) return taskScene(review, place, isAwaited);
  if (line?.kind === 'own') return { shapes: [] };
  const move = review.moves[ply - 1];
  if (line)
    return {
      shapes: isAwaited ? [] : [...nextMoveArrows(review, line), ...targets(review, ply, line)],
      label: line.step === 0 && line.root === ply ? move?.label : undefined,
      // These lines are best play, so they keep the score of the position that they start from.
      score: scoreAt(review, line.root, isInstead(place)),
    };
  const explanation = isCleared(move) ? null : move?.explanation;
  const replies = explanation?.arrows.flatMap(({ from, to }) => arrow('reply', from + to)) ?? [];
  return {
    shapes: [...replies, ...targets(review, ply, { kind: 'refutation', root: ply, step: 0 })],
    label: isCleared(move) ? undefined : move?.label,
    marks: move?.marks,
    score: scoreAt(review, ply),
  };
}
