import { mean } from '../grading/labels.ts';
import type { Notice } from '../notices/notice.ts';
import type { History } from './history.ts';
import { personOf } from './person.ts';

/** In rating points. The stronger side then scores three points in four. */
const WIDE_GAP = 200;
/** A gap in fewer of the games says little about the rest. */
const LEAST_RATED_SHARE = 0.5;

/** Findings take the opponents for players of the same strength. */
export function cautionsOnOpponents(history: History): Notice[] {
  const gaps = history.games.flatMap(({ rating, opponentRating }) =>
    rating === null || opponentRating === null ? [] : opponentRating - rating,
  );
  const gap = mean(gaps) ?? 0;
  if (Math.abs(gap) < WIDE_GAP || gaps.length < LEAST_RATED_SHARE * history.games.length) return [];
  return [{ code: 'unevenOpponents', whose: personOf(history).Your, gap: Math.round(gap / 10) * 10 }];
}
