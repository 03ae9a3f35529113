import { costOf } from '../patterns/habits/error-groups.ts';
import { traceHabits } from '../patterns/habits/trace.ts';
import type { History } from '../patterns/history.ts';
import { Lists } from '../patterns/lists.ts';
import { playedIn } from '../patterns/played.ts';
import { type MoveRef, refKey, refOf } from '../patterns/positions.ts';
import { RECENT_GAMES } from '../patterns/progress/proposals.ts';
import type { Survey } from '../patterns/survey.ts';

const MOST_CANDIDATES = 3000;
const FINDINGS_FIRST = 3;
/** More would keep the moves that lost games waiting for days. */
const REPEATS_FIRST = 3;

/**
 * The player's undecided errors as they should be asked: the worst current repeats, the moves that decided recent
 * games, the other current repeats, the top findings' errors, the worst and newest, and last what has stopped.
 */
export function practiceOrder(
  history: History,
  { findings }: Pick<Survey, 'findings'>,
  { habits, others } = traceHabits(history),
): MoveRef[] {
  const repeats = habits
    .flatMap((habit) => habit.repeats)
    .sort(
      (a, b) => Number(a.repeated.provisional) - Number(b.repeated.provisional) || costOf(b.errors) - costOf(a.errors),
    );
  const [current, stopped] = [true, false].map((isCurrent) =>
    repeats.filter(({ repeated }) => (repeated.state === 'current') === isCurrent),
  );
  const newestOf = (some: typeof repeats = []) => some.flatMap(({ errors }) => errors.slice(0, 1));
  const over = new Set(
    [...(stopped ?? []), ...habits.filter(({ repeated }) => repeated.state !== 'current')].flatMap(({ errors }) =>
      errors.map(refKey),
    ),
  );
  const { own } = playedIn({ ...history, games: history.games.slice(-RECENT_GAMES) }, new Lists());
  const deciding = own
    .toReversed()
    .flatMap(({ decision }) => (decision?.ply == null ? [] : { gameId: decision.gameId, ply: decision.ply }));
  const ofFindings = findings
    .slice(0, FINDINGS_FIRST)
    .flatMap(({ recent, instances }) => (recent === 'faded' ? [] : instances));
  const worst = others.toSorted((a, b) => costOf(b) - costOf(a)).flatMap((group) => group.slice(0, 1));
  const live = [
    ...newestOf(current).slice(0, REPEATS_FIRST),
    ...deciding,
    ...newestOf(current).slice(REPEATS_FIRST),
    ...ofFindings,
    ...worst,
  ];
  return [...live.filter((move) => !over.has(refKey(move))), ...newestOf(stopped)].slice(0, MOST_CANDIDATES).map(refOf);
}
