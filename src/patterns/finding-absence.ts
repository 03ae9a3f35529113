import { COLORS } from 'chessops/types';
import type { Color } from '../chess/game.ts';
import type { Evidence } from './evidence.ts';
import { hasStopped } from './habits/recency.ts';
import type { Slice } from './kind.ts';
import type { MoveTable } from './move-table.ts';
import { ownMovesIn } from './rows.ts';

/** The newest games, with one colour or with either, in none of which a finding's slice came up. */
export interface Absence {
  games: number;
  color: Color | null;
}

/** In games. However rare a slice is, after so many without it nothing shows that it still holds. */
const LONG_STRETCH = 30;
/** A finding about some games with both colours is about one of them, if that has this share of its errors. */
const MAIN_COLOR_SHARE = 2 / 3;

function mainColor({ games }: MoveTable, slice: Slice, { errors }: Evidence): Color | null {
  if (slice.color || slice.inside.games.length === games.length) return slice.color ?? null;
  const colors = new Map(games.map(({ id, color }) => [id, color]));
  const shareOf = (color: Color) => errors.filter(({ gameId }) => colors.get(gameId) === color).length / errors.length;
  return COLORS.find((color) => shareOf(color) >= MAIN_COLOR_SHARE) ?? null;
}

/** Null if the slice has come up lately. */
export function absenceOf(table: MoveTable, slice: Slice, evidence: Evidence): Absence | null {
  const color = mainColor(table, slice, evidence);
  const met = new Uint8Array(table.games.length);
  for (const game of slice.inside.games) if (ownMovesIn(table, game, slice.inside.rows) > 0) met[game] = 1;
  const played = met.filter((_, game) => color === null || table.games[game]?.color === color);
  const places = [...played.keys()].filter((place) => played[place] === 1);
  const games = played.length - 1 - (places.at(-1) ?? -1);
  return games >= LONG_STRETCH || hasStopped(places, played.length) ? { games, color } : null;
}
