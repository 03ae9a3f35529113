// What a player might take on, and the three that the app proposes.

import { familyOf, isTopic, type Topic, wordsOf } from '../history/causes.ts';
import { type Habit, type HabitName, habitInWords } from '../openings/habits/shown.ts';
import { titleOfGoal } from '../patterns/findings/slices.ts';
import { type Cost, LEAST_COST_GAMES } from './costs.ts';
import { toWorkOn } from './profile/next-level.ts';
import type { Profile, Skill } from './profile/profile.ts';
import { isSkill, SKILLS } from './profile/skills.ts';
import { stakeIn } from './profile/words.ts';

/** Something that a player can take on: a skill, a cause or a family of them, a habit, or a finding. */
export interface Aim {
  id: string;
  kind: 'skill' | 'cause' | 'habit' | 'finding';
  title: string;
  advice: string;
}

/** All that is needed to word an aim. An id says it all, except that a habit's is only a hash. */
export interface AimFacts {
  id: string;
  /** `best` is in SAN, and there is none for a habit of several positions. */
  habit?: HabitName & { best?: string | null };
}

/** As it is stored. */
export interface SetGoal extends AimFacts {
  /** One of the player's days. Only games played after it judge the goal. */
  setOn: string;
}

/** Causes and practice go by this many of the newest games: a player's needs change. */
export const RECENT_GAMES = 200;
export const GOALS_PROPOSED = 3;

export interface Proposal extends Aim {
  /** Why it is worth working on. */
  summary: string;
  list: string;
}

export function topicAsAim(topic: Topic): Aim {
  const { title, advice } = wordsOf(topic);
  return { id: topic, kind: 'cause', title, advice };
}

export const factsOfHabit = ({ id, naming, best }: Habit): Required<AimFacts> => ({
  id,
  habit: { ...naming, best: naming.isInSeveral ? null : best },
});

const habitAim = ({ id, habit }: Required<AimFacts>): Aim => ({
  id,
  kind: 'habit',
  title: `Stop playing ${habitInWords(habit)}`,
  advice: habit.best
    ? `Learn that position by heart: ${habit.best} is the move.`
    : 'Go through its games to see how it is punished. When your hand reaches for that move, stop and look for another.',
});

export const habitAsAim = (habit: Habit): Aim => habitAim(factsOfHabit(habit));

/** Of any aim but a habit. */
export const titleOfAim = (id: string): string =>
  isSkill(id) ? SKILLS[id].title : isTopic(id) ? wordsOf(id).title : titleOfGoal(id);

/** A skill's advice fits the player as they are now, so only that asks for their profile. */
export function aimOf({ id, habit }: AimFacts, profile: () => Profile<unknown>): Aim {
  if (habit) return habitAim({ id, habit });
  const skill = isSkill(id) && profile().skills.find((each) => each.id === id);
  if (skill) return skillAsAim(skill);
  if (isTopic(id)) return topicAsAim(id);
  const advice = 'Play through the moves behind it, and slow down when you are there again.';
  return { id, kind: 'finding', title: titleOfAim(id), advice };
}

export const costAsProposal = ({ cause, summary, list }: Cost<unknown>): Proposal[] =>
  cause === 'unexplained' ? [] : [{ ...topicAsAim(cause), summary, list }];

/** The clock is a family of causes too, and its goal is judged as that. */
const skillAsAim = ({ id, title, advice }: Skill<unknown>): Aim => ({
  id,
  kind: isTopic(id) ? 'cause' : 'skill',
  title,
  advice,
});

export const skillAsProposal = (skill: Skill<unknown>, { nextLevel }: Profile<unknown>): Proposal => ({
  ...skillAsAim(skill),
  summary: (!skill.standsOut && stakeIn(skill, nextLevel)?.sentence) || skill.summary,
  list: skill.list,
});

/** Fewer are no habit. */
const LEAST_CASES = 3;

/** For the places that the player's own goals leave. */
export function proposalsFrom(profile: Profile<unknown>, goals: readonly AimFacts[]): Proposal[] {
  if (profile.games < LEAST_COST_GAMES) return [];
  const taken = goals.map(({ id }) => (isTopic(id) ? familyOf(id) : id));
  return toWorkOn(profile)
    .filter(
      ({ id, own }) => own.count >= LEAST_CASES && !taken.some((each) => each === id || each === SKILLS[id].family),
    )
    .slice(0, Math.max(0, GOALS_PROPOSED - goals.length))
    .map((skill) => skillAsProposal(skill, profile));
}

export type GoalRequest = Pick<SetGoal, 'id' | 'setOn'>;
