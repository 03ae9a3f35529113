import { Link, Redirect } from 'wouter';
import { FILTERS } from '../../src/choices/filters.ts';
import { SORTS } from '../../src/choices/view.ts';
import { count } from '../../src/wording.ts';
import { NoGames } from '../shared/coaching/NothingAnalysed.tsx';
import { Choice, LiveField } from '../shared/widgets/Field.tsx';
import { filtersInWords } from '../shared/widgets/filter-words.ts';
import { Icon } from '../shared/widgets/Icon.tsx';
import { NoMatch } from '../shared/widgets/NoMatch.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { offsetIn, Pager } from '../shared/widgets/Pager.tsx';
import { Empty, ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, isRefusal, isSample, useAction, useRead } from '../shell/api.ts';
import { PANEL_FILTERS, useParams } from '../shell/params.ts';
import { pageOfList } from '../shell/places.ts';
import { useIsUnchosen, useNames } from '../shell/use-names.ts';
import { GamesTable, Order } from './GamesTable.tsx';
import { OtherGames, PairsNotice } from './OutOfSight.tsx';
import { TickedActions, useTicks } from './Ticked.tsx';

const PAGE = 50;
const NO_SIDE = Object.fromEntries(PANEL_FILTERS.flatMap(([name, entry]) => (entry.needsPlayer ? [[name, '']] : [])));

function Whose() {
  const { params, change } = useParams();
  if (useIsUnchosen()) return null;
  return (
    <Choice
      label="Whose"
      options={[
        ['', "This player's"],
        ['true', "Everyone's"],
      ]}
      value={params.everyone ?? ''}
      onChange={(everyone) => change({ everyone, ...NO_SIDE })}
    />
  );
}

function Finder() {
  const { params, change, to } = useParams();
  return (
    <div className="row finder">
      <LiveField
        label={FILTERS.search.label}
        placeholder="Search by name or opening"
        type="search"
        value={params.search ?? ''}
        onSettle={(text) => change({ search: text })}
      />
      {!isSample && (
        <Link className="button" href={to('/start')} aria-label="Add games">
          <Icon name="add" />{' '}
          <span>
            Add<span className="wide-only"> games</span>
          </span>
        </Link>
      )}
    </div>
  );
}

/** With a `list`, the games of one count. Its filters are fixed, or it would no longer be that count. */
export function GamesPage() {
  const { params, filters, change, to } = useParams();
  const { search, ascending, list } = params;
  const everyone = useIsUnchosen() ? 'true' : params.everyone;
  const sort = SORTS.find((known) => known === params.sort);
  const usual = useNames().data?.usual;
  const hasPlayer = everyone !== 'true' && usual !== null;
  const selection: typeof filters = list
    ? { ...filters, list }
    : { ...filters, ...(!hasPlayer && NO_SIDE), search, everyone };
  const ticks = useTicks(selection);
  const read = useRead(api.games, {
    query: { ...selection, sort, ascending, offset: String(offsetIn(params)), limit: String(PAGE) },
  });
  const deletion = useAction(api.games.delete);
  const { error, isPlaceholderData } = read;
  // The last answer stays in sight while the next comes, but not one about a list under the name of all games.
  const data = isRefusal(error) || Boolean(list) !== Boolean(read.data?.title) ? undefined : read.data;
  // What the address names may have gone with the deleted games.
  const isGone = !deletion.isIdle && isRefusal(error, 'unknownPlayer', 'noPlayers', 'noSuchList');
  const chosen = [...(selection.search ? [`${FILTERS.search.label}: ${search}`] : []), ...filtersInWords(selection)];
  const isTicking = params.tick === 'true';
  const more = (
    <>
      <Order />
      <Whose />
    </>
  );
  return (
    <Page
      title={data?.title}
      under={list && pageOfList(list)}
      filters={list ? undefined : { hasPlayer, computers: 'include', more }}
    >
      {isGone && <Redirect replace to={isRefusal(error, 'noSuchList') ? to('/games') : '/games'} />}
      {!list && <Finder />}
      {!list && <PairsNotice />}
      <ErrorNote error={isGone ? null : (error ?? deletion.error)} />
      {deletion.data && ticks.ids.length === 0 && <p role="status">Deleted {count(deletion.data.deleted, 'game')}.</p>}
      {!data && !error && <Loading />}
      {data?.total === 0 && list && <Empty title="Nothing is counted here">Go back, and choose another count.</Empty>}
      {data?.total === 0 && !list && (chosen.length > 0 ? <NoMatch chosen={chosen} /> : <NoGames />)}
      {data && data.games.length > 0 && (
        <>
          <div className="row spread section-head">
            <p className="lead grow">
              {[count(data.total, 'game') + (everyone === 'true' ? ' by everyone' : ''), ...(list ? chosen : [])].join(
                ' · ',
              )}
            </p>
            {hasPlayer && !list && !params.result && (
              <button type="button" className="plain" onClick={() => change({ result: 'loss' })}>
                Only losses
              </button>
            )}
            <button
              type="button"
              className="plain"
              aria-expanded={isTicking}
              onClick={() => change({ tick: isTicking ? undefined : 'true', offset: params.offset })}
            >
              {isTicking ? 'Done' : 'Export or delete'}
            </button>
          </div>
          {isTicking && (
            <TickedActions
              selection={selection}
              ticks={ticks}
              elsewhere={ticks.ids.filter((id) => !data.games.some((game) => game.id === id)).length}
              onDelete={() => deletion.mutate({ json: { ids: [...ticks.ids] } }, { onSuccess: () => ticks.set([]) })}
            />
          )}
          <GamesTable games={data.games} ticks={isTicking ? ticks : undefined} />
        </>
      )}
      {data && <Pager label="Pages of games" size={PAGE} total={data.total} isStale={isPlaceholderData} />}
      {data && !list && <OtherGames />}
    </Page>
  );
}
