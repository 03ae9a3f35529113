import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { EFFORTS, effortRank } from '../../src/chess/evaluation.ts';
import type { GameSummary } from '../../src/chess/game-summary.ts';
import type { Review } from '../../src/explain/review.ts';
import { API_BASE, api, useAction } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { ErrorNote } from '../widgets/states.tsx';

export function GameActions({
  summary: { id },
  review,
  children,
}: {
  summary: GameSummary;
  review: Review;
  children: ReactNode;
}) {
  const { to } = useParams();
  const analyse = useAction(api.game.analyse);
  const deeper = EFFORTS[Math.max(1, effortRank(review.effort))];
  return (
    <>
      <div className="row">
        <Link className="button primary" href={to('/train', { game: id })}>
          Retry my mistakes
        </Link>
        {deeper && (
          <button
            type="button"
            disabled={analyse.isPending}
            onClick={() => analyse.mutate({ json: { id, effort: deeper } })}
          >
            {analyse.isPending ? 'Analysing…' : 'Analyse deeper'}
          </button>
        )}
        <a className="button" href={API_BASE + api.export.$path({ query: { id } })} download>
          PGN
        </a>
        {children}
      </div>
      <ErrorNote error={analyse.error} />
      <p className="quiet">
        {review.effort === 'file' ? 'Scores from the file' : `${review.evaluator}, ${review.effort} effort`}. Keys: ← →
        moves, N and P errors, F flips.
      </p>
    </>
  );
}
