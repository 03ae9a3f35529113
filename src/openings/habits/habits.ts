// The habits and repeats that a report tells, in order.

import { at } from '../../at.ts';
import type { History } from '../../history/history.ts';
import { type Lists, type MoveRef, refOf } from '../../history/lists.ts';
import { costOf, typicalOf } from './error-groups.ts';
import { type Repeated, repeatIdOf, type TracedHabit } from './trace.ts';

/** The same wrong move in the same position, in several games. */
export interface SurveyedRepeat extends Repeated {
  /** The id of the habit that it is a line of. */
  habit: string;
  /** The player makes it on purpose, so its habit is not told. */
  isChosen: boolean;
  list: string;
  /** The newest of them. */
  instances: MoveRef[];
}

/** Repeats that are one way of going wrong. */
export interface SurveyedHabit extends Repeated {
  id: string;
  list: string;
  /** The different positions, and opening families, in which it was played. */
  positions: number;
  openings: string[];
  /** An error that often followed. */
  sequel: MoveRef | null;
  /** It was played too often, and has been absent too long, for the stop to be chance. */
  isBeaten: boolean;
}

export interface Habits {
  habits: SurveyedHabit[];
  repeats: SurveyedRepeat[];
}

const MOST_REPEATS = 30;
/** Of the current ones, and as many of the others. */
const MOST_HABITS = 12;
const MOST_INSTANCES = 20;
/** A small habit that merely stops coming up has not been beaten. */
const LEAST_BEATEN_TIMES = { fixed: 4, notMet: 10 };
const BEATEN_BY_LUCK = 0.02;

function isBeaten({ state, times, gamesUntil, gamesSince, metUntil, rightSince, provisional }: Repeated): boolean {
  // One earlier good game is supposed, or a habit that never failed would be beaten by a single game.
  const luck = Math.min((1 - times / (gamesUntil + 1)) ** gamesSince, (1 - times / (metUntil + 1)) ** rightSince);
  return state !== 'current' && !provisional && times >= LEAST_BEATEN_TIMES[state] && luck <= BEATEN_BY_LUCK;
}

/** What is sure first, and then what cost the most. */
const byCost = <Item extends Repeated>(items: readonly { item: Item; cost: number }[]): Item[] =>
  items
    .toSorted((a, b) => Number(a.item.provisional) - Number(b.item.provisional) || b.cost - a.cost)
    .map(({ item }) => item);

/** In games with that colour. */
const STILL_FRESH = 50;

/** Played lately, and not already on the mend. */
export const isPressing = ({ state, provisional, gamesSince, rightSince }: Repeated): boolean =>
  state === 'current' && !provisional && gamesSince <= STILL_FRESH && rightSince <= 1;

const currentThenPast = <Item extends Repeated>(items: readonly Item[], mostOfEach = items.length): Item[] =>
  [true, false].flatMap((isCurrent) =>
    items.filter(({ state }) => (state === 'current') === isCurrent).slice(0, mostOfEach),
  );

export function habitsOf(history: History, traced: readonly TracedHabit[], lists: Lists): Habits {
  const habits = traced
    .filter(({ isChosen }) => !isChosen)
    .map(({ id, errors, repeated, repeats, sequel }) => {
      const item: SurveyedHabit = {
        id,
        ...repeated,
        list: lists.count(id, 'The same wrong move, game by game', errors).list,
        positions: new Set(errors.map(({ moves, ply }) => moves.position(ply))).size,
        openings: [...new Set(errors.flatMap(({ game }) => history.games[game]?.opening?.family ?? []))].sort(),
        sequel: sequel ? refOf(typicalOf(sequel)) : null,
        isBeaten: isBeaten(repeated),
      };
      return { item, cost: costOf([...new Set([...errors, ...repeats.flatMap((repeat) => repeat.errors)])]) };
    });
  const repeats = traced.flatMap(({ id, repeats, isChosen }) =>
    repeats.map(({ errors, repeated }) => ({
      item: {
        ...repeated,
        habit: id,
        isChosen,
        list: lists.count(
          `repeat/${repeatIdOf(at(errors, 0))}`,
          'Every game with this move in this position',
          errors.toReversed(),
        ).list,
        instances: errors.slice(0, MOST_INSTANCES).map(refOf),
      },
      cost: costOf(errors),
    })),
  );
  return {
    habits: currentThenPast(
      byCost(habits).sort((a, b) => Number(isPressing(b)) - Number(isPressing(a))),
      MOST_HABITS,
    ),
    repeats: currentThenPast(byCost(repeats).slice(0, MOST_REPEATS)),
  };
}
