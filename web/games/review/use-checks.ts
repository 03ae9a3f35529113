import { useEffect, useEffectEvent, useState } from 'react';
import { isUnchecked, uncheckedErrors, uncheckedMoments } from '../../../src/explain/checking.ts';
import type { Review } from '../../../src/explain/review.ts';
import { sleep } from '../../../src/pause.ts';
import { askForCheck, type CheckState } from '../../shared/coaching/Checked.tsx';
import { api, queries } from '../../shell/api.ts';
import { momentShown, type Place } from './place.ts';

export type Checks = ReturnType<typeof useChecks>;

/** Checks a game's errors one by one for as long as it is open, and the one that is being read about first. */
export function useChecks(id: string, review: Review, place: Place) {
  const [isBroken, setBroken] = useState(false);
  /** Each turn is one check, and the reading of the review that has it. */
  const [turn, setTurn] = useState(0);
  const moment = momentShown(review, place);
  const ply = moment ? moment.ply : place.ply - 1;
  const isOpen = moment?.kind !== 'ending' && isUnchecked(review.moves[ply]);
  const next = isOpen ? ply : uncheckedErrors(review)[0];
  const chosen = useEffectEvent(() => next);
  const isWanted = next !== undefined && !isBroken;

  // The check in hand is finished first, since somebody who steps through a game would otherwise never get one.
  useEffect(() => {
    const asked = chosen();
    if (!isWanted || asked === undefined) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    askForCheck({ id, ply: asked }, signal).then(async (advice) => {
      if (advice) await queries.invalidateQueries({ queryKey: ['read', api.game.$path()] });
      // The page hears of a query's answer only after a timer.
      await sleep(0);
      if (signal.aborted) return;
      if (advice?.isChecked) setTurn(turn + 1);
      else setBroken(true);
    });
    return () => leaving.abort();
  }, [id, isWanted, turn]);

  const stateOf = (isLacking: boolean): CheckState => (isLacking ? (isBroken ? 'failed' : 'checking') : 'checked');
  return {
    ofStory: { of: 'story', state: stateOf(uncheckedMoments(review).length > 0) },
    ofMove: { of: String(ply), state: stateOf(isOpen) },
    /** The lines of the move that is talked about may yet change. */
    isAwaited: isOpen && !isBroken,
  };
}
