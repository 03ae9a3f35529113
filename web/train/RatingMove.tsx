import type { RatingChange } from '../../src/practice/rating.ts';

/** The practice rating, and how far it has moved. */
export const RatingMove = ({ from, to }: RatingChange) => (
  <span className="rating-move">
    <span className="quiet">Practice rating</span> <b>{to}</b>{' '}
    <span className={to > from ? 'chip good' : 'chip'}>
      {to < from ? '−' : '+'}
      {Math.abs(to - from)}
    </span>
  </span>
);
