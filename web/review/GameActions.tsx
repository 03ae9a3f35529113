import { Link } from 'wouter';
import { EFFORTS, effortRank } from '../../src/chess/evaluation.ts';
import type { Review } from '../../src/explain/review.ts';
import { api, useAction, useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Download } from '../widgets/Download.tsx';
import { ErrorNote } from '../widgets/states.tsx';
import type { Sides } from './use-sides.ts';

export function GameActions({ id, review, sides: { retry } }: { id: string; review: Review; sides: Sides }) {
  const { player } = useParams();
  const analyse = useAction(api.game.analyse);
  const status = useStatus();
  // The server knows of work that was asked for before a reload.
  const isAnalysing = analyse.isPending || status.data?.requested.some((request) => request.id === id);
  const deeper = EFFORTS[Math.max(1, effortRank(review.effort))];
  return (
    <>
      <div className="row game-actions">
        {retry && (
          <Link className="button" href={retry.href}>
            {retry.name}
          </Link>
        )}
        {deeper && (
          <button type="button" disabled={isAnalysing} onClick={() => analyse.mutate({ json: { id, effort: deeper } })}>
            {isAnalysing ? 'Analysing…' : 'Analyse deeper'}
          </button>
        )}
        <Download file={() => api.export.$get({ query: { id, player } })}>PGN</Download>
      </div>
      <ErrorNote error={analyse.error} />
    </>
  );
}
