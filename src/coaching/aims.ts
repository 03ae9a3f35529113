// What a player might take on, and the three that the app proposes.

import { familyOf, isTopic, type Topic, wordsOf } from '../history/causes.ts';
import type { Habit } from '../openings/habits/shown.ts';
import type { Finding } from '../patterns/findings/findings.ts';
import { type Cost, type Costs, LEAST_COST_GAMES, type Weight } from './costs.ts';

/** Something that a player can take on: a cause or a family of them, a habit, or a finding. */
export interface Aim {
  id: string;
  kind: 'cause' | 'habit' | 'finding';
  title: string;
  advice: string;
}

/** As it is stored. The words are kept, since a finding or a habit may drop out of later reports. */
export interface SetGoal extends Aim {
  /** One of the player's days. Only games played after it judge the goal. */
  setOn: string;
}

/** Proposals go by this many of the newest games: a player's needs change. */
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

/** One game is no habit. */
const LEAST_POINTS = 1.5;

/**
 * The costliest families of the recent games, for the places that the player's own goals leave. Among those too close
 * to order there, the whole history decides, so that the three do not change with every game.
 */
export function proposalsFrom(
  recent: Pick<Costs<unknown>, 'games' | 'families'>,
  whole: readonly Weight[],
  goals: readonly Aim[],
): Proposal[] {
  if (recent.games < LEAST_COST_GAMES) return [];
  const taken = goals.flatMap(({ id }) => (isTopic(id) ? familyOf(id) : []));
  const inAll = ({ cause }: Weight) => whole.find((cost) => cost.cause === cause)?.points ?? 0;
  return recent.families
    .filter(({ family, points }) => family && points >= LEAST_POINTS && !taken.includes(family))
    .sort((a, b) => a.rank - b.rank || inAll(b) + b.points - inAll(a) - a.points)
    .flatMap(costAsProposal)
    .slice(0, Math.max(0, GOALS_PROPOSED - goals.length));
}
