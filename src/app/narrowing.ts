import type { GameFilter } from '../choices/filters.ts';
import type { Notice } from '../notices/notice.ts';
import type { History } from '../patterns/history.ts';

/** A finding is a difference, so what a filter leaves nothing to be compared with can never be one. */
export function cautionsOnFilter(
  { opening, search, color, speed = [], result }: GameFilter,
  { games }: History,
): Notice[] {
  const [first] = games;
  if (!first) return [];
  const family = first.opening?.family;
  const isOneFamily = games.every((game) => game.opening?.family === family);
  const notices: Notice[] = [];
  // A search may be for an opening too, which only the games that it found can show.
  if (opening || (search && family && isOneFamily && games.length > 1))
    notices.push({ code: 'oneOpening', name: (isOneFamily && family) || (opening ?? '') });
  if (color) notices.push({ code: 'oneColor', color });
  if (speed.length > 0 && games.every((game) => game.speed === first.speed))
    notices.push({ code: 'oneSpeed', speed: first.speed });
  if (result) notices.push({ code: 'oneResult', result });
  return notices;
}
