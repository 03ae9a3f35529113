import { useQuery } from '@tanstack/react-query';
import { useEffect, useId, useState } from 'react';
import { Link } from 'wouter';
import { count } from '../../src/wording.ts';
import { apiUrl, post, queries, useRead, useStatus } from '../shell/api.ts';
import { type Params, searchOf, useParams } from '../shell/params.ts';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { Exercise } from './Exercise.tsx';

const when = (date: string) => new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const cardQuery = (sitting: string, scope: Params, seen: readonly string[]) => ({
  queryKey: ['card', sitting, scope, seen],
  queryFn: () => post('train/next', { seen }, scope),
  staleTime: Infinity,
});

function Sitting({ scope }: { scope: Params }) {
  const sitting = useId();
  const [seen, setSeen] = useState<readonly string[]>([]);
  const { data, error } = useQuery(cardQuery(sitting, scope, seen));
  const { to } = useParams();
  const card = data?.card;
  // The next card is confirmed while the player thinks about this one.
  useEffect(() => {
    if (card) queries.prefetchQuery(cardQuery(sitting, scope, [...seen, card.id]));
  }, [card, sitting, scope, seen]);
  if (error) return <ErrorNote error={error} />;
  if (!data) return <Loading>Confirming a position with a deeper search…</Loading>;
  if (card) return <Exercise key={card.id} card={card} onNext={() => setSeen([...seen, card.id])} />;
  return (
    <Empty title={seen.length > 0 ? `Done: ${count(seen.length, 'position')}` : 'Nothing to practise here'}>
      {seen.length === 0 && 'No error here is both due and confirmed by a deeper search. '}
      <Link href={to('/')}>Back to your patterns</Link>
    </Empty>
  );
}

export function TrainPage() {
  const { params, player } = useParams();
  const scope = { player, refs: params.refs, game: params.game };
  const hasGames = (useStatus().data?.counts.analysed ?? 0) > 0;
  const deck = useRead('train/deck', { player }, hasGames).data;
  return (
    <Page
      title={params.game ? 'Retry your mistakes' : 'Train'}
      lead={
        deck &&
        `${deck.due} due · ${deck.scheduled} scheduled${deck.nextDue ? `, the next on ${when(deck.nextDue)}` : ''}`
      }
      actions={
        hasGames && (
          <a className="button" href={apiUrl('train/study', scope)} download>
            PGN for a Lichess study
          </a>
        )
      }
    >
      {hasGames ? (
        <Sitting key={searchOf(scope)} scope={scope} />
      ) : (
        <Empty title="No positions yet">
          They come from your own errors. <a href="/start">Add games</a> first.
        </Empty>
      )}
    </Page>
  );
}
