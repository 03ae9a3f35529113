import type { History } from '../history/history.ts';
import { Lists } from '../history/lists.ts';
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
export interface SurveyedCoaching extends Omit<Coaching, 'costs' | 'habits' | 'repeats' | 'leaks'>, Habits {
  costs: Costs;
  leaks: SurveyedLeak[];
}

export function surveyCoaching(
  played: Played,
  traced: readonly TracedHabit[] = traceHabits(played.history).habits,
): SurveyedCoaching {
  const [costs, habits] = [costsOf(played), habitsOf(played.history, traced, played.lists)];
  return {
    costs,
    surroundings: countsBesideOpponents(played),
    clock: clockUseOf(played),
    ...habits,
    leaks: leaksOf(played, habits.habits, traced),
    progress: progressOf(played, costs),
  };
}

export const coachingOf = (history: History): SurveyedCoaching => surveyCoaching(playedIn(history, new Lists()));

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
