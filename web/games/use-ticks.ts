import { useState } from 'react';
import { apiBase } from '../shell/api.ts';
import { type Params, searchOf } from '../shell/params.ts';

const STORE = 'pawnprint-ticks';

interface Ticks {
  among: string;
  ids: readonly string[];
}

/**
 * Ticks outlast paging, sorting and a look at a game, and are too many for the address. They belong to one selection,
 * so that nothing that a filter hides is deleted.
 */
export function useTicks(selection: Params): [readonly string[], (ids: readonly string[]) => void] {
  const among = apiBase + searchOf(selection);
  const [ticks, setTicks] = useState<Ticks | null>(() => JSON.parse(sessionStorage.getItem(STORE) ?? 'null'));
  const tick = (ids: readonly string[]) => {
    setTicks({ among, ids });
    sessionStorage.setItem(STORE, JSON.stringify({ among, ids }));
  };
  return [ticks?.among === among ? ticks.ids : [], tick];
}
