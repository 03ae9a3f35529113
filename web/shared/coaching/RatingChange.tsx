import { count } from '../../../src/wording.ts';

/** Nothing for a rating that was still settling. */
export const RatingChange = ({ change, games }: { change: number | null; games: number }) =>
  change !== null &&
  games > 1 && (
    <span className={change > 0 ? 'chip good' : 'chip'}>
      {change < 0 ? '−' : '+'}
      {Math.abs(change)} in {count(games, 'game')}
    </span>
  );
