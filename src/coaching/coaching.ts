import type { History } from '../history/history.ts';
import { Lists, type MomentRef } from '../history/lists.ts';
import type { ShownMoment } from '../history/moments.ts';
import { type Played, playedIn } from '../history/sides.ts';
import { once } from '../once.ts';
import { type Habits, habitsOf } from '../openings/habits/habits.ts';
import type { Habit, Repeat } from '../openings/habits/shown.ts';
import { type TracedHabit, traceHabits } from '../openings/habits/trace.ts';
import type { SetGoal } from './aims.ts';
import { type CountBesideOpponents, countsBesideOpponents } from './beside-opponents.ts';
import { type ClockUse, clockUseOf } from './clock.ts';
import { type Costs, costsOf } from './costs.ts';
import { type Goal, judgeGoal } from './goals.ts';
import type { Leak } from './leak-words.ts';
import { leaksOf, type SurveyedLeak } from './leaks.ts';
import { profileOf } from './profile/profile.ts';
import { type Progress, progressOf } from './progress.ts';

export interface Coaching {
  costs: Costs<ShownMoment>;
  surroundings: CountBesideOpponents[];
  clock: ClockUse | null;
  /** Both have what is current first. */
  habits: Habit[];
  repeats: Repeat[];
  leaks: Leak[];
  progress: Progress;
}

/** Before any game is opened. Plain data, so it can come from another thread. */
export interface SurveyedCoaching extends Counts, Habits {
  leaks: SurveyedLeak[];
}

/** The part that the pages read. They have the openings from another route. */
export type Counts<Example = MomentRef> = Pick<Coaching, 'surroundings' | 'clock' | 'progress'> & {
  costs: Costs<Example>;
};

function countsOf(played: Played): Counts {
  const costs = costsOf(played);
  return {
    costs,
    surroundings: countsBesideOpponents(played),
    clock: clockUseOf(played),
    progress: progressOf(played, costs),
  };
}

export function surveyCoaching(
  played: Played,
  traced: readonly TracedHabit[] = traceHabits(played.history).habits,
): SurveyedCoaching {
  const [counts, habits] = [countsOf(played), habitsOf(played.history, traced, played.lists)];
  return { ...counts, ...habits, leaks: leaksOf(played, habits.habits, traced) };
}

export const coachingOf = (history: History): Counts => countsOf(playedIn(history, new Lists()));

export interface WithGoals {
  history: History;
  goals: readonly SetGoal[];
}

export function judgeGoals({ history, goals }: WithGoals, lists = new Lists()): Goal[] {
  if (goals.length === 0) return [];
  const played = playedIn(history, lists);
  const habits = goals.some(({ habit }) => habit) ? traceHabits(history).habits : [];
  const profile = once(() => profileOf(played));
  return goals.map((goal) => judgeGoal(goal, played, habits, profile));
}
