// What loses a player games, what they repeat and how that is changing. None of it needs the findings' search.

import { type ClockUse, clockUseOf } from './costs/clock.ts';
import { type Costs, costsOf } from './costs/costs.ts';
import { type Surrounding, surroundingsOf } from './costs/surroundings.ts';
import { type Habits, habitsOf } from './habits/habits.ts';
import type { Habit, Repeat } from './habits/shown.ts';
import { type TracedHabit, traceHabits } from './habits/trace.ts';
import type { History } from './history.ts';
import { Lists } from './lists.ts';
import type { ShownMoment } from './moments.ts';
import { playedIn } from './played.ts';
import type { SetGoal } from './progress/aim.ts';
import { type Goal, judgeGoal } from './progress/goals.ts';
import { type Progress, progressOf } from './progress/progress.ts';

export interface Coaching {
  costs: Costs<ShownMoment>;
  surroundings: Surrounding[];
  clock: ClockUse | null;
  /** Both have what is current first. */
  habits: Habit[];
  repeats: Repeat[];
  progress: Progress;
}

/** Before any game is opened. Plain data, so it can come from another thread. */
export interface SurveyedCoaching extends Omit<Coaching, 'costs' | 'habits' | 'repeats'>, Habits {
  costs: Costs;
}

export function surveyCoaching(
  history: History,
  lists = new Lists(),
  traced: readonly TracedHabit[] = traceHabits(history).habits,
): SurveyedCoaching {
  const played = playedIn(history, lists);
  const costs = costsOf(played);
  return {
    costs,
    surroundings: surroundingsOf(played),
    clock: clockUseOf(played),
    ...habitsOf(history, traced, lists),
    progress: progressOf(played, costs),
  };
}

export interface WithGoals {
  history: History;
  goals: readonly SetGoal[];
}

export function judgeGoals({ history, goals }: WithGoals, lists = new Lists()): Goal[] {
  if (goals.length === 0) return [];
  const played = playedIn(history, lists);
  const habits = goals.some(({ kind }) => kind === 'habit') ? traceHabits(history).habits : [];
  return goals.map((goal) => judgeGoal(goal, played, habits));
}
