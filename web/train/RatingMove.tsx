import type { RatingChange } from '../../src/practice/rating.ts';

/** The practice rating, and how far it has moved. */
export const RatingMove = ({ from, to }: RatingChange) => (
  <p>
    Practice rating <b>{to}</b>{' '}
    {from === null ? (
      <span className="quiet">is for puzzles, and is not a playing rating.</span>
    ) : (
      <span className={to > from ? 'chip good' : 'chip'}>
        {to < from ? '−' : '+'}
        {Math.abs(to - from)}
      </span>
    )}
  </p>
);
