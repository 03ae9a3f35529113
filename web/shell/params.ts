import { useSearchParams } from 'wouter';
import { FILTER_ENTRIES } from '../../src/choices/filters.ts';
import type { MoveRef } from '../../src/patterns/positions.ts';

export type Params = Record<string, string | number | undefined>;

export const PANEL_FILTERS = FILTER_ENTRIES.filter(([, entry]) => !entry.standsAlone);

export function searchOf(params: Params): string {
  const pairs = Object.entries(params).flatMap(([key, value]) =>
    value === undefined || value === '' ? [] : [[key, String(value)]],
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}

export const refsOf = (moves: readonly MoveRef[]): string =>
  moves.map(({ gameId, ply }) => `${gameId}:${ply}`).join(',');

/** The page's state lives in its address, so that back and reload keep the place. */
export function useParams() {
  const [search, setSearch] = useSearchParams();
  const params: Record<string, string | undefined> = Object.fromEntries(search);
  const { player } = params;
  return {
    params,
    player,
    /** The player and the filters. */
    filters: Object.fromEntries(['player', ...PANEL_FILTERS.map(([name]) => name)].map((key) => [key, params[key]])),
    /** Any change but a page turn goes back to the first page of a list. */
    change: (changes: Params, { replace } = { replace: true }) =>
      setSearch(
        searchOf({ ...Object.fromEntries(new URLSearchParams(location.search)), offset: undefined, ...changes }),
        { replace },
      ),
    /** A link that keeps the player. */
    to: (path: string, more: Params = {}) => `${path}${searchOf({ player, ...more })}`,
  };
}
