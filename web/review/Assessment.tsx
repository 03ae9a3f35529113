import { describeScore, formatScore } from '../../src/chess/score.ts';
import type { Review } from '../../src/explain/review.ts';

/** The engine's figures for one position. */
export function Assessment({ eval: score, depth, wdl }: Omit<Review['start'], 'fen'>) {
  const chances = wdl?.map((share) => `${Math.round(share / 10)}%`);
  return (
    <p>
      {score ? (
        <>
          <b className="score">{formatScore(score)}</b> {describeScore(score)}
        </>
      ) : (
        <b>Checkmate</b>
      )}{' '}
      <span className="quiet">
        {depth && `· depth ${depth}`}{' '}
        {chances && `· between engines, White wins ${chances[0]}, Black ${chances[2]}, and ${chances[1]} are drawn`}
      </span>
    </p>
  );
}
