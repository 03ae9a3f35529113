// What a player might take on, and the three that the app proposes.

import { familyOf, isTopic, type Topic, wordsOf } from '../history/causes.ts';
import type { Habit } from '../openings/habits/shown.ts';
import type { Finding } from '../patterns/findings/findings.ts';
import { type Cost, LEAST_COST_GAMES } from './costs.ts';
import { toWorkOn } from './profile/next-level.ts';
import type { Profile, Skill } from './profile/profile.ts';
import { SKILLS } from './profile/skills.ts';
import { stakeIn } from './profile/words.ts';

/** Something that a player can take on: a skill, a cause or a family of them, a habit, or a finding. */
export interface Aim {
  id: string;
  kind: 'skill' | 'cause' | 'habit' | 'finding';
  title: string;
  advice: string;
}

/** As it is stored. The words are kept, since a finding or a habit may drop out of later reports. */
export interface SetGoal extends Aim {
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

export const habitAsAim = ({ id, name, best, positions }: Habit): Aim => ({
  id,
  kind: 'habit',
  title: `Stop playing ${name}`,
  advice:
    positions > 1 || !best
      ? 'Go through its games to see how it is punished. When your hand reaches for that move, stop and look for another.'
      : `Learn that position by heart: ${best} is the move.`,
});

export const findingAsAim = ({ goalId, title }: Finding): Aim => ({
  id: goalId,
  kind: 'finding',
  title,
  advice: 'Play through the moves behind it, and slow down when you are there again.',
});

export const costAsProposal = ({ cause, summary, list }: Cost<unknown>): Proposal[] =>
  cause === 'unexplained' ? [] : [{ ...topicAsAim(cause), summary, list }];

/** The clock is a family of causes too, and its goal is judged as that. */
export const skillAsAim = ({ id, title, advice }: Skill<unknown>): Aim => ({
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
export function proposalsFrom(profile: Profile<unknown>, goals: readonly Aim[]): Proposal[] {
  if (profile.games < LEAST_COST_GAMES) return [];
  const taken = goals.map(({ id }) => (isTopic(id) ? familyOf(id) : id));
  return toWorkOn(profile)
    .filter(
      ({ id, own }) => own.count >= LEAST_CASES && !taken.some((each) => each === id || each === SKILLS[id].family),
    )
    .slice(0, Math.max(0, GOALS_PROPOSED - goals.length))
    .map((skill) => skillAsProposal(skill, profile));
}
