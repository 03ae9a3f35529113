// Ticking games, and what can be done with them.

import { useState } from 'react';
import { GAME_FORMATS, type GameFormat } from '../../src/choices/formats.ts';
import { count, figure } from '../../src/wording.ts';
import { Confirm } from '../shared/widgets/Confirm.tsx';
import { Download } from '../shared/widgets/Download.tsx';
import { Choice } from '../shared/widgets/Field.tsx';
import { api, apiBase } from '../shell/api.ts';
import { type Params, searchOf, useParams } from '../shell/params.ts';

const STORE = 'pawnprint-ticks';

export interface Ticks {
  ids: readonly string[];
  set(ids: readonly string[]): void;
}

/**
 * Ticks outlast paging, sorting and a look at a game, and are too many for the address. They belong to one selection,
 * so that nothing that a filter hides is deleted.
 */
export function useTicks(selection: Params): Ticks {
  const among = apiBase + searchOf(selection);
  const [kept, setKept] = useState<{ among: string; ids: readonly string[] } | null>(() =>
    JSON.parse(sessionStorage.getItem(STORE) ?? 'null'),
  );
  return {
    ids: kept?.among === among ? kept.ids : [],
    set(ids) {
      setKept({ among, ids });
      sessionStorage.setItem(STORE, JSON.stringify({ among, ids }));
    },
  };
}

const FORMATS: Record<GameFormat, string> = {
  pgn: 'Annotated PGN',
  csv: 'CSV of games',
  'moves-csv': 'CSV of moves',
  json: 'JSON',
};

interface Props {
  selection: Record<string, string | undefined>;
  ticks: Ticks;
  /** How many of the ticked games are on other pages. */
  elsewhere: number;
  onDelete(): void;
}

/** An export is of the ticked games, or without any, of all that are listed. */
export function TickedActions({ selection, ticks: { ids, set }, elsewhere, onDelete }: Props) {
  const { params, change } = useParams();
  const format = GAME_FORMATS.find((known) => known === params.format) ?? 'pgn';
  const [query, games] = [{ ...selection, format }, count(ids.length, 'game')];
  const file = () =>
    ids.length > 0 ? api.export.$post({ query, json: { ids: [...ids] } }) : api.export.$get({ query });
  return (
    <div className="card row fields">
      <Choice
        label="Export as"
        options={GAME_FORMATS.map((each) => [each, FORMATS[each]])}
        value={format}
        onChange={(value) => change({ format: value, offset: params.offset })}
      />
      <Download file={file}>Export {ids.length > 0 ? games : 'all'}</Download>
      {ids.length === 0 ? (
        <p className="quiet">Tick games to export only those, or to delete them.</p>
      ) : (
        <>
          <Confirm
            question={`Delete ${games}?`}
            detail={`${elsewhere > 0 ? `That includes ${figure(elsewhere)} ticked on other pages. ` : ''}Their analysis goes with them. This cannot be undone.`}
            verb="Delete"
            onConfirm={onDelete}
          >
            Delete {games}
          </Confirm>
          <button type="button" onClick={() => set([])}>
            Untick all
          </button>
        </>
      )}
    </div>
  );
}
