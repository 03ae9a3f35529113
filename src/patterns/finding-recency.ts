import { LEAST_SLICE_GAMES } from './comparisons.ts';
import { type Evidence, evidenceFor } from './evidence.ts';
import { hasStopped } from './habits/recency.ts';
import type { TracedHabit } from './habits/trace.ts';
import type { Candidate } from './kind.ts';
import type { MoveTable } from './move-table.ts';
import { refKey } from './positions.ts';
import type { Scope } from './rows.ts';

export type Recent = 'holds' | 'faded' | 'unknown';

const RECENT_SHARE = 1 / 3;
/** Of the effect, on a logarithmic scale, for it to hold. */
const LEAST_EFFECT = 0.5;
/** Of a finding's excess errors. A habit with so many is what the finding found. */
const HABIT_SHARE = 0.3;

function stateFrom(first: number, table: MoveTable, { slice, grade, ratio }: Candidate): Recent {
  const recently = (scope: Scope): Scope => ({ ...scope, games: scope.games.filter((game) => game >= first) });
  const evidence = evidenceFor(table, { ...slice, inside: recently(slice.inside), all: recently(slice.all) }, grade);
  const share = Math.log(slice.kind.comparison.countedRatio(evidence)) / Math.log(ratio);
  if (evidence.games < LEAST_SLICE_GAMES || Number.isNaN(share)) return 'unknown';
  return share >= LEAST_EFFECT ? 'holds' : 'faded';
}

/** The first game after the habit that lies behind a weakness, if one does and has stopped. */
function afterHabit({ ratio }: Candidate, { errors }: Evidence, habits: readonly TracedHabit[]): number | undefined {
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
  candidate: Candidate,
  evidence: Evidence,
  habits: readonly TracedHabit[],
): Recent {
  const third = table.games.length * (1 - RECENT_SHARE);
  if (candidate.ratio < 1) return stateFrom(third, table, candidate);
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
  const after = afterHabit(candidate, evidence, habits);
  if (after === undefined) return stateFrom(third, table, candidate);
  return stateFrom(Math.max(third, after), table, candidate) === 'holds' ? 'holds' : 'faded';
}
