import { personOf } from '../explain/person.ts';
import type { Audience } from '../history/history.ts';
import type { MomentRef, MoveRef } from '../history/lists.ts';
import {
  type GameToShow,
  type OpenGame,
  type ShownMoment,
  type ShownMove,
  showMoment,
  showMove,
} from '../history/moments.ts';
import type { SurveyedHabit } from '../openings/habits/habits.ts';
import { type Habit, showHabit, showRepeat } from '../openings/habits/shown.ts';
import type { Coaching, SurveyedCoaching } from './coaching.ts';
import type { Cost, Costs } from './costs.ts';
import { type Leak, showLeak } from './leak-words.ts';
import type { SurveyedLeak } from './leaks.ts';
import type { Profile } from './profile/profile.ts';

/** Puts boards and words to what a survey refers to, and passes over the games that have gone. */
export class Illustrator {
  readonly #audience: Audience;
  readonly #open: OpenGame;
  readonly #opened = new Map<string, GameToShow | undefined>();

  constructor({ player, isReader, scale }: Audience, open: OpenGame) {
    this.#audience = { player, isReader, scale };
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
      showMoment(game, ref, { ...this.#audience, side: game.side, playedAt: game.playedAt }),
    );
  }

  habits(habits: readonly SurveyedHabit[]): Habit[] {
    return this.#each(habits, (game, habit) => {
      const [sequel = null] = this.moves(habit.sequel ? [habit.sequel] : []);
      return showHabit(game, habit, sequel, personOf(this.#audience));
    });
  }

  /** Takes the habits that they were found among. */
  leaks(leaks: readonly SurveyedLeak[], habits: readonly SurveyedHabit[]): Leak[] {
    return this.#each(leaks, (game, leak) => {
      const [habit] = this.habits(habits.filter(({ id }) => id === leak.id));
      return showLeak(game, leak, habit, { person: personOf(this.#audience), scale: this.#audience.scale });
    });
  }

  profile(profile: Profile): Profile<ShownMoment> {
    return {
      ...profile,
      skills: profile.skills.map((skill) => ({ ...skill, examples: this.moments(skill.examples) })),
    };
  }

  costs(costs: Costs): Costs<ShownMoment> {
    const withBoards = (cost: Cost) => ({ ...cost, examples: this.moments(cost.examples) });
    return { ...costs, causes: costs.causes.map(withBoards), families: costs.families.map(withBoards) };
  }

  coaching({ costs, surroundings, clock, habits, repeats, leaks, progress }: SurveyedCoaching): Coaching {
    return {
      costs: this.costs(costs),
      surroundings,
      clock,
      habits: this.habits(habits),
      repeats: this.#each(repeats, showRepeat),
      leaks: this.leaks(leaks, habits),
      progress,
    };
  }
}
