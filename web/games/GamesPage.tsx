import './games.css';
import { useState } from 'react';
import { FILTERS } from '../../src/choices/filters.ts';
import { GAME_FORMATS, type GameFormat } from '../../src/choices/formats.ts';
import { SORTS } from '../../src/choices/view.ts';
import { count } from '../../src/wording.ts';
import { API_BASE, api, useAction, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Confirm } from '../widgets/Confirm.tsx';
import { Choice, LiveField } from '../widgets/Field.tsx';
import { Filters } from '../widgets/Filters.tsx';
import { offsetIn, Pager } from '../widgets/Pager.tsx';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { GamesTable } from './GamesTable.tsx';

const PAGE = 50;
const FORMATS: Record<GameFormat, string> = {
  pgn: 'Annotated PGN',
  csv: 'CSV of games',
  'moves-csv': 'CSV of moves',
  json: 'JSON',
};

export function GamesPage() {
  const { params, filters, change } = useParams();
  const { search = '', everyone, ascending } = params;
  const sort = SORTS.find((known) => known === params.sort);
  const selection = { ...filters, search, everyone };
  const [format, setFormat] = useState<GameFormat>('pgn');
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const offset = offsetIn(params);
  const { data, error } = useRead(api.games, {
    query: { ...selection, sort, ascending, offset: String(offset), limit: String(PAGE) },
  });
  const deletion = useAction(api.games.delete);
  const ids = ticked.filter((id) => data?.games.some((game) => game.id === id));
  return (
    <Page title="Games" lead={data && count(data.total, 'game')}>
      <div className="row fields">
        <LiveField
          label={FILTERS.search.label}
          placeholder="Player, opening or event"
          type="search"
          value={search}
          onSettle={(text) => change({ search: text })}
        />
        <Choice
          label="Whose"
          options={[
            ['', "This player's"],
            ['true', "Everyone's"],
          ]}
          value={everyone ?? ''}
          onChange={(value) => change({ everyone: value })}
        />
        <Choice
          label="Export as"
          options={GAME_FORMATS.map((each) => [each, FORMATS[each]])}
          value={format}
          onChange={setFormat}
        />
        {data?.total !== 0 && (
          <a className="button" href={API_BASE + api.export.$path({ query: { ...selection, format } })} download>
            Export
          </a>
        )}
        {ids.length > 0 && (
          <Confirm
            question={`Delete ${count(ids.length, 'game')}?`}
            detail="Their analysis goes with them. This cannot be undone."
            verb="Delete"
            onConfirm={() => deletion.mutate({ json: { ids } })}
          >
            Delete {count(ids.length, 'game')}
          </Confirm>
        )}
      </div>
      <Filters />
      <ErrorNote error={error ?? deletion.error} />
      {!data && !error && <Loading />}
      {data?.total === 0 && (
        <Empty title="No games here">
          Loosen the search and filters, or <a href="/start">add games</a>.
        </Empty>
      )}
      {data && data.total > 0 && <GamesTable games={data.games} ticked={ids} onTick={setTicked} />}
      {data && <Pager label="Pages of games" size={PAGE} total={data.total} />}
    </Page>
  );
}
