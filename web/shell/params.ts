import { useLocation, useSearchParams } from 'wouter';
import { host } from '#host';
import { FILTER_ENTRIES } from '../../src/choices/filters.ts';
import type { MoveRef } from '../../src/history/lists.ts';
import { leftBehind, placeOf } from './places.ts';

export type Params = Record<string, string | number | undefined>;

export const PANEL_FILTERS = FILTER_ENTRIES.filter(([, entry]) => !entry.standsAlone);

/** The change that takes every filter of the panel off. */
export const FILTERS_OFF: Params = Object.fromEntries(PANEL_FILTERS.map(([name]) => [name, undefined]));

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
  const [[here], { player, computers }] = [useLocation(), params];
  const filters = Object.fromEntries(
    ['player', ...PANEL_FILTERS.map(([name]) => name)].map((key) => [key, params[key]]),
  );
  const to = (path: string, more: Params = {}) => `${path}${searchOf({ player, computers, ...more })}`;
  return {
    params,
    player,
    /** The player, and the one filter that goals and practice take. */
    whose: { player, computers },
    /** The player and the filters. */
    filters,
    /** Any change but a page turn goes back to the first page of a list. */
    change: (changes: Params, { replace } = { replace: true }) =>
      setSearch(
        searchOf({ ...Object.fromEntries(new URLSearchParams(host.here().search)), offset: undefined, ...changes }),
        { replace, state: replace ? history.state : null },
      ),
    /** A link that keeps `whose`. */
    to,
    /** A link that keeps the filters too, if that page does. */
    toPage: (path: string, more: Params = {}) =>
      to(path, { ...(placeOf(path)?.keepsFilters && filters), ...leftBehind(here, path, params), ...more }),
  };
}

/** Whether a part of the page is opened. Its name has no comma. */
export function useShown(name: string): [boolean, (isShown: boolean) => void] {
  const { params, change } = useParams();
  const show = (isShown: boolean) => {
    // Another part may have been opened since this one was drawn.
    const now = new URLSearchParams(host.here().search);
    const others = (now.get('shown')?.split(',') ?? []).filter((other) => other !== name);
    change({ shown: (isShown ? [...others, name] : others).join(','), offset: now.get('offset') ?? undefined });
  };
  return [params.shown?.split(',').includes(name) ?? false, show];
}
