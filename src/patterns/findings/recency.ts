import { COLORS } from 'chessops/types';
import type { Color } from '../../chess/game.ts';
import { refKey } from '../../history/lists.ts';
import { hasStopped } from '../../openings/habits/recency.ts';
import type { TracedHabit } from '../../openings/habits/trace.ts';
import type { MoveTable } from '../move-table.ts';
import { ownMovesIn, type Scope } from '../scopes.ts';
import { LEAST_SLICE_GAMES } from './comparisons.ts';
import { type Evidence, evidenceFor } from './evidence.ts';
import type { Slice, Test } from './kind.ts';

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

export type RecentState = 'holds' | 'faded' | 'unknown';

const RECENT_SHARE = 1 / 3;
/** Of the effect, on a logarithmic scale, for it to hold. */
const LEAST_EFFECT = 0.5;
/** Of a finding's excess errors. A habit with so many is what the finding found. */
const HABIT_SHARE = 0.3;

function stateFrom(first: number, table: MoveTable, { slice, grade, ratio }: Test): RecentState {
  const recently = (scope: Scope): Scope => ({ ...scope, games: scope.games.filter((game) => game >= first) });
  const evidence = evidenceFor(table, { ...slice, inside: recently(slice.inside), all: recently(slice.all) }, grade);
  const share = Math.log(slice.kind.comparison.countedRatio(evidence)) / Math.log(ratio);
  if (evidence.games < LEAST_SLICE_GAMES || Number.isNaN(share)) return 'unknown';
  return share >= LEAST_EFFECT ? 'holds' : 'faded';
}

/** The first game after the habit that lies behind a weakness, if one does and has stopped. */
function afterHabit({ ratio }: Test, { errors }: Evidence, habits: readonly TracedHabit[]): number | undefined {
  const counted = new Set(errors.map(refKey));
  const ends = habits.flatMap(({ repeated, errors: own, repeats }) => {
    if (repeated.state === 'current') return [];
    const its = new Set([...own, ...repeats.flatMap((repeat) => repeat.errors)]);
    const shared = [...its].filter((error) => counted.has(refKey(error))).length;
    return shared >= HABIT_SHARE * errors.length * (1 - 1 / ratio) ? (own.at(-1)?.game ?? []) : [];
  });
  return ends.length > 0 ? Math.max(...ends) + 1 : undefined;
}

/** Whether a finding is true of the newest third of the games. A weakness that has stopped within them is not. */
export function recentState(
  table: MoveTable,
  test: Test,
  evidence: Evidence,
  habits: readonly TracedHabit[],
): RecentState {
  const third = table.games.length * (1 - RECENT_SHARE);
  if (test.ratio < 1) return stateFrom(third, table, test);
  const erred = new Set(evidence.errors.map(({ gameId }) => gameId));
  const places = table.games.flatMap(({ id }, index) => (erred.has(id) ? index : []));
  // Counted in all games, a slice of one colour pauses twice as long.
  if (
    hasStopped(
      places.map((index) => index >> 1),
      table.games.length >> 1,
    )
  )
    return 'faded';
  const after = afterHabit(test, evidence, habits);
  if (after === undefined) return stateFrom(third, table, test);
  return stateFrom(Math.max(third, after), table, test) === 'holds' ? 'holds' : 'faded';
}
