// What loses a player games, what they repeat and how that is changing. None of it needs the findings' search.

import { personOf } from '../explain/person.ts';
import type { Audience, History } from '../history/history.ts';
import { Lists, type MomentRef, type MoveRef } from '../history/lists.ts';
import {
  type GameToShow,
  type OpenGame,
  type ShownMoment,
  type ShownMove,
  showMoment,
  showMove,
} from '../history/moments.ts';
import { playedIn } from '../history/sides.ts';
import { type Habits, habitsOf, type SurveyedHabit } from '../openings/habits/habits.ts';
import { type Habit, type Repeat, showHabit, showRepeat } from '../openings/habits/shown.ts';
import { type TracedHabit, traceHabits } from '../openings/habits/trace.ts';
import type { SetGoal } from './aims.ts';
import { type CountBesideOpponents, countsBesideOpponents } from './beside-opponents.ts';
import { type ClockUse, clockUseOf } from './clock.ts';
import { type Cost, type Costs, costsOf } from './costs.ts';
import { type Goal, judgeGoal } from './goals.ts';
import { type Progress, progressOf } from './progress.ts';

export interface Coaching {
  costs: Costs<ShownMoment>;
  surroundings: CountBesideOpponents[];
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
    surroundings: countsBesideOpponents(played),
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

/** Puts boards and words to what a survey refers to, and passes over the games that have gone. */
export class Illustrator {
  readonly #telling: Audience;
  readonly #open: OpenGame;
  readonly #opened = new Map<string, GameToShow | undefined>();

  constructor({ player, isReader, scale }: Audience, open: OpenGame) {
    this.#telling = { player, isReader, scale };
    this.#open = open;
  }

  #each<Ref extends MomentRef, Shown>(refs: readonly Ref[], show: (game: GameToShow, ref: Ref) => Shown): Shown[] {
    return refs.flatMap((ref) => {
      if (!this.#opened.has(ref.gameId)) this.#opened.set(ref.gameId, this.#open(ref.gameId));
      const game = this.#opened.get(ref.gameId);
      return game ? [show(game, ref)] : [];
    });
  }

  moves(refs: readonly MoveRef[]): ShownMove[] {
    return this.#each(refs, showMove);
  }

  moments(refs: readonly MomentRef[]): ShownMoment[] {
    return this.#each(refs, (game, ref) =>
      showMoment(game, ref, { ...this.#telling, side: game.side, playedAt: game.playedAt }),
    );
  }

  habits(habits: readonly SurveyedHabit[]): Habit[] {
    return this.#each(habits, (game, habit) => {
      const [sequel = null] = this.moves(habit.sequel ? [habit.sequel] : []);
      return showHabit(game, habit, sequel, personOf(this.#telling));
    });
  }

  coaching({ costs, surroundings, clock, habits, repeats, progress }: SurveyedCoaching): Coaching {
    const withBoards = (cost: Cost) => ({ ...cost, examples: this.moments(cost.examples) });
    return {
      costs: { ...costs, causes: costs.causes.map(withBoards), families: costs.families.map(withBoards) },
      surroundings,
      clock,
      habits: this.habits(habits),
      repeats: this.#each(repeats, showRepeat),
      progress,
    };
  }
}
