import { useState } from 'react';
import { Link, Redirect } from 'wouter';
import { FILTERS } from '../../src/choices/filters.ts';
import { SORTS } from '../../src/choices/view.ts';
import { count, figure } from '../../src/wording.ts';
import { Confirm } from '../shared/widgets/Confirm.tsx';
import { Choice, LiveField } from '../shared/widgets/Field.tsx';
import { Filters } from '../shared/widgets/Filters.tsx';
import { filtersInWords } from '../shared/widgets/filter-words.ts';
import { NoMatch } from '../shared/widgets/NoMatch.tsx';
import { offsetIn, Pager } from '../shared/widgets/Pager.tsx';
import { StartLink } from '../shared/widgets/StartLink.tsx';
import { Empty, ErrorNote, Loading, Page } from '../shared/widgets/states.tsx';
import { api, apiBase, isRefusal, isSample, useAction, useRead } from '../shell/api.ts';
import { pageOfList } from '../shell/pages.ts';
import { PANEL_FILTERS, type Params, searchOf, useParams } from '../shell/params.ts';
import { useIsUnchosen, useNames } from '../shell/use-names.ts';
import { Export } from './Export.tsx';
import { GamesTable } from './GamesTable.tsx';
import { OutOfSight } from './OutOfSight.tsx';

const STORE = 'pawnprint-ticks';

interface Ticks {
  among: string;
  ids: readonly string[];
}

/**
 * Ticks outlast paging, sorting and a look at a game, and are too many for the address. They belong to one selection,
 * so that nothing that a filter hides is deleted.
 */
function useTicks(selection: Params): [readonly string[], (ids: readonly string[]) => void] {
  const among = apiBase + searchOf(selection);
  const [ticks, setTicks] = useState<Ticks | null>(() => JSON.parse(sessionStorage.getItem(STORE) ?? 'null'));
  const tick = (ids: readonly string[]) => {
    setTicks({ among, ids });
    sessionStorage.setItem(STORE, JSON.stringify({ among, ids }));
  };
  return [ticks?.among === among ? ticks.ids : [], tick];
}

const PAGE = 50;
const NO_SIDE = Object.fromEntries(PANEL_FILTERS.flatMap(([name, entry]) => (entry.needsPlayer ? [[name, '']] : [])));

function Finder() {
  const isUnchosen = useIsUnchosen();
  const { params, change } = useParams();
  return (
    <>
      <LiveField
        label={FILTERS.search.label}
        placeholder="Name or opening"
        type="search"
        value={params.search ?? ''}
        onSettle={(text) => change({ search: text })}
      />
      {!isUnchosen && (
        <Choice
          label="Whose"
          options={[
            ['', "This player's"],
            ['true', "Everyone's"],
          ]}
          value={params.everyone ?? ''}
          onChange={(everyone) => change({ everyone, ...NO_SIDE })}
        />
      )}
    </>
  );
}

function WaysBack({ list }: { list: string }) {
  const { to, toPage } = useParams();
  const { path, name } = pageOfList(list);
  return (
    <>
      <Link className="button" href={toPage(path)}>
        Back to {name}
      </Link>
      <Link className="button" href={to('/games')}>
        All games
      </Link>
    </>
  );
}

/** With a `list`, the games of one count. Its filters are fixed, or it would no longer be that count. */
export function GamesPage() {
  const { params, filters, to } = useParams();
  const { search, ascending, list } = params;
  const everyone = useIsUnchosen() ? 'true' : params.everyone;
  const sort = SORTS.find((known) => known === params.sort);
  const usual = useNames().data?.usual;
  const hasPlayer = everyone !== 'true' && usual !== null;
  const selection: typeof filters = list
    ? { ...filters, list }
    : { ...filters, ...(!hasPlayer && NO_SIDE), search, everyone };
  const [ticked, setTicked] = useTicks(selection);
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
  const elsewhere = ticked.filter((id) => !data?.games.some((game) => game.id === id)).length;
  return (
    <Page
      title={data?.title?.replace(/\.$/, '') ?? 'Games'}
      lead={data && [count(data.total, 'game'), ...(list ? chosen : [])].join(' · ')}
      actions={
        list ? (
          <WaysBack list={list} />
        ) : (
          !isSample && (
            <Link className="button" href={to('/start')}>
              Add or paste games
            </Link>
          )
        )
      }
    >
      {isGone && <Redirect replace to={isRefusal(error, 'noSuchList') ? to('/games') : '/games'} />}
      <div className="row fields">
        {!list && <Finder />}
        {data && data.total > 0 && <Export selection={selection} ticked={ticked} />}
        {ticked.length > 0 && (
          <>
            <Confirm
              question={`Delete ${count(ticked.length, 'game')}?`}
              detail={`${elsewhere > 0 ? `That includes ${figure(elsewhere)} ticked on other pages. ` : ''}Their analysis goes with them. This cannot be undone.`}
              verb="Delete"
              onConfirm={() => deletion.mutate({ json: { ids: [...ticked] } }, { onSuccess: () => setTicked([]) })}
            >
              Delete {count(ticked.length, 'game')}
            </Confirm>
            <button type="button" onClick={() => setTicked([])}>
              Untick all
            </button>
          </>
        )}
      </div>
      {!list && <Filters hasPlayer={hasPlayer} computers="include" />}
      {!list && <OutOfSight />}
      <ErrorNote error={isGone ? null : (error ?? deletion.error)} />
      {deletion.data && ticked.length === 0 && <p role="status">Deleted {count(deletion.data.deleted, 'game')}.</p>}
      {!data && !error && <Loading />}
      {data?.total === 0 && list && <Empty title="Nothing is counted here" />}
      {data?.total === 0 && !list && chosen.length > 0 && <NoMatch chosen={chosen} />}
      {data?.total === 0 && !list && chosen.length === 0 && (
        <Empty title="No games here">
          <StartLink>Add games</StartLink> first.
        </Empty>
      )}
      {data && data.games.length > 0 && <GamesTable games={data.games} ticked={ticked} onTick={setTicked} />}
      {data && <Pager label="Pages of games" size={PAGE} total={data.total} isStale={isPlaceholderData} />}
    </Page>
  );
}
