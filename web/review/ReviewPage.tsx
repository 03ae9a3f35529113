import './review.css';
import { useEffect } from 'react';
import { useAction, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { GameReview } from './GameReview.tsx';

/** A game that is still waiting jumps the queue. */
function Unanalysed({ id }: { id: string }) {
  const { mutate, error } = useAction('game/analyse');
  useEffect(() => mutate({ id, effort: 'quick' }), [id, mutate]);
  return error ? <ErrorNote error={error} /> : <Loading>Analysing this game…</Loading>;
}

export function ReviewPage({ id }: { id: string }) {
  const { player } = useParams();
  const { data, error } = useRead('game', { id, player });
  if (data?.review) return <GameReview summary={data.summary} review={data.review} />;
  return (
    <Page title="Review">{error ? <ErrorNote error={error} /> : data ? <Unanalysed id={id} /> : <Loading />}</Page>
  );
}
