import './games.css';
import { useState } from 'react';
import { count } from '../../src/wording.ts';
import { apiUrl, useAction, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Confirm } from '../widgets/Confirm.tsx';
import { Choice, LiveField } from '../widgets/Field.tsx';
import { Filters } from '../widgets/Filters.tsx';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { GamesTable } from './GamesTable.tsx';

const PAGE = 50;
const FORMATS = { pgn: 'Annotated PGN', csv: 'CSV of games', 'moves-csv': 'CSV of moves', json: 'JSON' };

export function GamesPage() {
  const { params, filters, change } = useParams();
  const { search = '', everyone, sort, ascending } = params;
  const selection = { ...filters, search, everyone };
  const [format, setFormat] = useState('pgn');
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const offset = Number(params.offset) || 0;
  const { data, error } = useRead('games', { ...selection, sort, ascending, offset, limit: PAGE });
  const deletion = useAction('games/delete');
  const ids = ticked.filter((id) => data?.games.some((game) => game.id === id));
  const turnTo = (start: number) => {
    change({ offset: start || undefined });
    scrollTo(0, 0);
  };
  return (
    <Page title="Games" lead={data && count(data.total, 'game')}>
      <div className="row fields">
        <LiveField
          label="Search"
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
        <Choice label="Export as" options={Object.entries(FORMATS)} value={format} onChange={setFormat} />
        <a className="button" href={apiUrl('export', { ...selection, format })} download>
          Export
        </a>
        {ids.length > 0 && (
          <Confirm
            question={`Delete ${count(ids.length, 'game')}?`}
            detail="Their analysis goes with them. This cannot be undone."
            verb="Delete"
            onConfirm={() => deletion.mutate({ ids })}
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
      {data && (data.total > PAGE || offset > 0) && (
        <nav className="row spread" aria-label="Pages of games">
          <button type="button" disabled={offset === 0} onClick={() => turnTo(offset - PAGE)}>
            Previous
          </button>
          <span className="quiet">
            {offset + 1} to {offset + data.games.length} of {data.total}
          </span>
          <button type="button" disabled={offset + PAGE >= data.total} onClick={() => turnTo(offset + PAGE)}>
            Next
          </button>
        </nav>
      )}
    </Page>
  );
}
