// What a player should hear today, from their recent games and from all of them.

import { ratingInWords } from '../chess/rating.ts';
import type { History } from '../history/history.ts';
import { Lists } from '../history/lists.ts';
import { playedIn } from '../history/sides.ts';
import { habitsOf, type SurveyedHabit } from '../openings/habits/habits.ts';
import { traceHabits } from '../openings/habits/trace.ts';
import { type Proposal, proposalsFrom } from './aims.ts';
import { type CountBesideOpponents, countsBesideOpponents } from './beside-opponents.ts';
import type { WithGoals } from './coaching.ts';
import { type Costs, costsOf } from './costs.ts';
import { type Goal, judgeGoal } from './goals.ts';
import { leaksOf, type SurveyedLeak } from './leaks.ts';
import { mainRatingOf } from './periods.ts';
import { type Profile, profileOf } from './profile/profile.ts';

/** One of the player's ratings, game by game. */
export interface RatingLine {
  name: string;
  values: number[];
  /** From the first to the last. Null where the rating was still settling, so that a change means nothing. */
  change: number | null;
}

/** Plain data, so it can come from another thread. */
export interface Outlook {
  goals: Goal[];
  proposed: Proposal[];
  /** These three are of all the games. */
  profile: Profile;
  habits: SurveyedHabit[];
  leaks: SurveyedLeak[];
  /** The rest are of the recent ones. */
  rating: RatingLine | null;
  costs: Costs;
  surroundings: CountBesideOpponents[];
}

/** From one game to the next. So far a jump is a rating that is still settling. */
const LONGEST_STEP = 100;

export function ratingIn({ games }: Pick<History, 'games'>): RatingLine | null {
  const main = mainRatingOf(games);
  const ratings = [...(main?.games ?? [])].flatMap(({ rating }) => rating ?? []);
  const [from, to] = [ratings[0], ratings.at(-1)];
  const isSettled = ratings.every((rating, index) => Math.abs(rating - (ratings[index - 1] ?? rating)) <= LONGEST_STEP);
  if (!main || from === undefined || to === undefined) return null;
  return { name: ratingInWords(main), values: ratings, change: isSettled ? to - from : null };
}

export function outlookOf({ history, recent, goals }: WithGoals & { recent: History }): Outlook {
  const played = playedIn(recent, new Lists());
  const costs = costsOf(played);
  const [whole, { habits }] = [playedIn(history, played.lists), traceHabits(history)];
  const [profile, surveyed] = [profileOf(whole), habitsOf(history, habits, played.lists).habits];
  return {
    profile,
    goals: goals.map((goal) => judgeGoal(goal, whole, habits, () => profile)),
    proposed: proposalsFrom(profile, goals),
    habits: surveyed,
    leaks: leaksOf(whole, surveyed, habits),
    rating: ratingIn(recent),
    costs,
    surroundings: countsBesideOpponents(played),
  };
}
