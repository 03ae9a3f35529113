// What to work on, chosen once for Today and the report.

import { LABELS } from '../grading/labels.ts';
import { MISTAKE } from '../history/digest-moves.ts';
import { type MomentRef, refOf } from '../history/lists.ts';
import { isPressing, type SurveyedHabit } from '../openings/habits/habits.ts';
import type { Habit } from '../openings/habits/shown.ts';
import { type Aim, GOALS_PROPOSED, habitAsAim, topicAsAim } from './aims.ts';
import { costCalled } from './costs.ts';
import type { Goal } from './goals.ts';
import type { Illustrator } from './illustrator.ts';
import type { SurveyedLeak } from './leaks.ts';
import type { Outlook } from './outlook.ts';

/** One thing to work on. */
export interface Priority<Example = MomentRef> extends Aim {
  /** Null while it is only proposed. */
  goal: Goal | null;
  example: Example | null;
}

/** Of a skill, a cause or a habit. */
export function examplesOf(id: string, { profile, costs, habits }: Outlook): MomentRef[] {
  const found = profile.skills.find((skill) => skill.id === id) ?? costCalled(id, costs);
  return found?.examples ?? habits.filter((habit) => habit.id === id).map(refOf);
}

export const focusOf = (outlook: Outlook): Priority[] =>
  [...outlook.goals, ...outlook.proposed].map(({ id, kind, title, advice }) => ({
    id,
    kind,
    title,
    advice,
    goal: outlook.goals.find((goal) => goal.id === id) ?? null,
    example: examplesOf(id, outlook)[0] ?? null,
  }));

/** In games with that colour. After so many, a beaten habit is no longer news. */
const STILL_NEWS = 150;
const MOST_BEATEN = 2;
const LEAST_TIMES = 3;

const isSerious = ({ label, times }: SurveyedHabit): boolean =>
  LABELS.indexOf(label) >= MISTAKE && times >= LEAST_TIMES;

export const beatenLately = ({ habits, goals }: Outlook, illustrator: Illustrator): Habit[] =>
  illustrator.habits(
    habits
      .filter(
        (habit) =>
          habit.isBeaten &&
          isSerious(habit) &&
          habit.gamesSince <= STILL_NEWS &&
          !goals.some(({ id }) => id === habit.id),
      )
      .slice(0, MOST_BEATEN),
  );

const isWorthBreaking = (habit: SurveyedHabit, { goals }: Outlook): boolean =>
  isPressing(habit) && isSerious(habit) && !goals.some(({ id }) => id === habit.id);

/** The costliest first: the openings, and the habits that are still played, not already mending and no goal yet. */
export const leaksToMend = (outlook: Outlook): SurveyedLeak[] =>
  outlook.leaks.filter(
    ({ id, kind }) =>
      kind === 'opening' || outlook.habits.some((habit) => habit.id === id && isWorthBreaking(habit, outlook)),
  );

function habitToBreak(outlook: Outlook, illustrator: Illustrator): Habit | null {
  const open = leaksToMend(outlook).flatMap(({ id }) => outlook.habits.filter((habit) => habit.id === id));
  return illustrator.habits(open.slice(0, 1))[0] ?? null;
}

export interface Priorities {
  /** The player's goals, and then the proposals. */
  focus: Priority[];
  /** The first three of those and the costliest habit. Where there is no goal and no proposal, what has cost a game makes up the number. */
  top: Priority[];
}

export function prioritiesOf(outlook: Outlook, illustrator: Illustrator): Priorities {
  const [focus, habit] = [focusOf(outlook), habitToBreak(outlook, illustrator)];
  const soFar = (focus.length > 0 ? [] : outlook.costs.families).flatMap(({ family, examples: [example = null] }) =>
    family ? { ...topicAsAim(family), goal: null, example } : [],
  );
  const all = [...focus, ...(habit ? [{ ...habitAsAim(habit), goal: null, example: habit }] : []), ...soFar];
  return { focus, top: all.slice(0, GOALS_PROPOSED) };
}
