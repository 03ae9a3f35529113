// The model, the checks and a deeper analysis all arrive while a review is being read.

import { isCleared, isUnchecked, uncheckedMoments } from '../../../src/explain/checking.ts';
import type { Moment } from '../../../src/explain/moments.ts';
import type { Review } from '../../../src/explain/review.ts';

const labelsOf = ({ moves }: Review): string => moves.map(({ label }) => label).join();

/** A moment keeps its words, unless its own check has just come in. One that is no error after all asks nothing. */
function refreshed(moment: Moment, seen: Review, fresh: Review): Moment {
  const move = fresh.moves[moment.ply];
  if (!move || moment.kind !== 'error') return moment;
  const own = { ...moment, text: move.explanation?.text ?? '' };
  if (isCleared(move)) return { ...own, task: null, advice: null };
  if (!isUnchecked(seen.moves[moment.ply]) || isUnchecked(move)) return moment;
  const told = fresh.story.moments.find(({ ply, kind }) => ply === moment.ply && kind === moment.kind);
  return told ? { ...told, deciding: moment.deciding } : own;
}

/**
 * A fresh review, with as much of the story that has been seen as must stay. The story changes only while it has the
 * sign that it is being checked, and the choice of key moments never does for a reader who `isWalking` through them.
 */
export function steadied(last: Review | undefined, fresh: Review, isWalking: boolean): Review {
  const seen = last ?? fresh;
  const isRegraded = labelsOf(seen) !== labelsOf(fresh) && seen.story.text !== fresh.story.text;
  const isBeingChecked = uncheckedMoments(seen).length > uncheckedMoments({ ...fresh, story: seen.story }).length;
  const isNew = !last || seen.effort !== fresh.effort || isRegraded || (isBeingChecked && !isWalking);
  const isWorthShowing = ({ ply, kind, deciding }: Moment) =>
    deciding || kind !== 'error' || !isCleared(fresh.moves[ply]);
  const moments = (isNew ? fresh.story.moments.filter(isWorthShowing) : seen.story.moments).map((moment) =>
    refreshed(moment, seen, fresh),
  );
  return { ...fresh, story: { ...(isNew || isBeingChecked ? fresh : seen).story, moments } };
}
