import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect, useId, useState } from 'react';
import { Link } from 'wouter';
import { count } from '../../src/wording.ts';
import { API_BASE, api, post, queries, Unreachable, useRead, useStatus } from '../shell/api.ts';
import { FILTERS_OFF, searchOf, useParams } from '../shell/params.ts';
import { filtersInWords } from '../widgets/filter-words.ts';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { Exercise } from './Exercise.tsx';
import { useIsReader } from './use-is-reader.ts';

const when = (date: string) => new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const ENDINGS_NOTE = ' Where the ending decided a game, its mistakes are asked instead.';

const RECHECK_MS = 5000;

/** A `list` comes with the filters that it was counted under. */
type Scope = Record<string, string | undefined>;

interface Turn {
  id: string;
  wasAnswered: boolean;
}

/** A chosen set is asked once through. Otherwise an answered card may return when it is due, but not straight away. */
function cardQuery(sitting: string, scope: Scope, turns: readonly Turn[]) {
  const isChosen = Boolean(scope.refs ?? scope.game ?? scope.list);
  const seen = turns
    .filter((turn, index) => isChosen || !turn.wasAnswered || index === turns.length - 1)
    .map(({ id }) => id);
  return queryOptions({
    queryKey: ['card', sitting, scope, turns.length, seen],
    queryFn: () => post(api.train.next, { query: scope, json: { seen } }),
    staleTime: Infinity,
    // Cards fall due, and new errors arrive while analysis runs.
    refetchInterval: ({ state }) =>
      (state.error instanceof Unreachable || (state.data?.card === null && !isChosen)) && RECHECK_MS,
  });
}

function Sitting({ scope }: { scope: Scope }) {
  const sitting = useId();
  const [turns, setTurns] = useState<readonly Turn[]>([]);
  const { data, error } = useQuery(cardQuery(sitting, scope, turns));
  const { to } = useParams();
  const card = data?.card;
  // The next card is confirmed while the player thinks about this one.
  useEffect(() => {
    if (card) queries.prefetchQuery(cardQuery(sitting, scope, [...turns, { id: card.id, wasAnswered: true }]));
  }, [card, sitting, scope, turns]);
  if (error) return <ErrorNote error={error} />;
  if (!data) return <Loading>Confirming a position with a deeper search…</Loading>;
  if (card)
    return (
      <Exercise
        key={turns.length}
        card={card}
        onNext={(wasAnswered) => setTurns([...turns, { id: card.id, wasAnswered }])}
      />
    );
  return (
    <Empty title={turns.length > 0 ? `Done: ${count(turns.length, 'position')}` : 'Nothing to practise here'}>
      {turns.length === 0 && 'No error here is both due and confirmed by a deeper search. '}
      <Link href={to('/')}>Back to the home page</Link>
    </Empty>
  );
}

/** A list is practised under its filters. Cards that are due come from every game, so there the filters only wait. */
function FilterNote() {
  const { params, filters, change } = useParams();
  const chosen = filtersInWords(filters).join(' · ');
  if (!chosen) return null;
  return (
    <span className="row quiet">
      {params.list ? chosen : `Training takes no filters. These are kept for the other pages: ${chosen}`}
      {!params.list && (
        <button type="button" onClick={() => change(FILTERS_OFF)}>
          Clear
        </button>
      )}
    </span>
  );
}

export function TrainPage() {
  const { params, player, filters } = useParams();
  const { refs, game, list } = params;
  const scope = list ? { ...filters, list } : { player, refs, game };
  const isReader = useIsReader();
  const hasGames = (useStatus().data?.counts.analysed ?? 0) > 0;
  const deck = useRead(api.train.deck, { query: { player, game } }, hasGames && !list).data;
  const chosen = useRead(
    api.list,
    { query: { ...filters, id: list ?? '', limit: '1' } },
    hasGames && Boolean(list),
  ).data;
  const lead = list
    ? chosen && `${chosen.title.replace(/\.?$/, '.')}${chosen.moments[0]?.ply === null ? ENDINGS_NOTE : ''}`
    : deck &&
      `${deck.due} due · ${deck.scheduled} scheduled${deck.nextDue ? `, the next on ${when(deck.nextDue)}` : ''}`;
  return (
    <Page
      title={game ? `Retry ${isReader ? 'your' : `${player}'s`} mistakes` : 'Train'}
      lead={
        <>
          {lead}
          <FilterNote />
        </>
      }
      actions={
        hasGames && (
          <a className="button" href={API_BASE + api.train.study.$path({ query: scope })} download>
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
