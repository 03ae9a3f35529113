import type { WinDrawLoss } from '../../../src/chess/evaluation.ts';
import { describeScore, formatScore } from '../../../src/chess/score.ts';
import type { Review } from '../../../src/explain/review.ts';

const OUTCOMES = ['a win for White', 'a draw', 'a win for Black'];

/** The likeliest first, and none that rounds to nothing. */
function outcomesOf(wdl: WinDrawLoss): string {
  const likely = wdl
    .map((share, index) => ({ outcome: OUTCOMES[index], percent: Math.round(share / 10) }))
    .filter(({ percent }) => percent > 0)
    .sort((a, b) => b.percent - a.percent);
  return `two engines playing on would reach ${likely.map(({ outcome, percent }) => `${outcome} (${percent}%)`).join(' or ')}`;
}

/** The engine's figures for one position. */
export function Assessment({ eval: score, depth, wdl }: Omit<Review['start'], 'fen'>) {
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
        {depth && `· depth ${depth}`} {wdl && `· ${outcomesOf(wdl)}`}
      </span>
    </p>
  );
}
