import { at } from '../../at.ts';
import { LABELS, type Label } from '../../grading/labels.ts';
import { groupedBy } from '../../grouped.ts';
import { FIRST_ERROR } from '../../history/digest-moves.ts';
import type { History } from '../../history/history.ts';
import { type MoveRef, refOf } from '../../history/lists.ts';
import { Chosen } from '../chosen.ts';
import { costOf, errorGroups, labelCodeOf, type OwnMove, type PlayedGames, typicalOf } from './error-groups.ts';
import { errorsOf, type HabitLines, habitLinesOf } from './lines.ts';
import { type Recency, Timeline } from './recency.ts';

/** What repeats and habits both have. The move referred to is a typical case. */
export interface Repeated extends MoveRef, Recency {
  /** Games in which it was played. */
  times: number;
  label: Label;
  loss: number;
  /** The opening family of the game shown. */
  opening: string | null;
  /** An inaccuracy by a quick search alone, which misjudges some sound opening moves the same way in every game. */
  provisional: boolean;
}

/** The costliest so many. A history of 4,000 real games has about 230. */
const MOST_TRACED = 600;

const ID_PREFIX = 'habit/';
export const repeatIdOf = ({ moves, ply }: OwnMove): string => ID_PREFIX + moves.key(ply).toString(36);

/** The key of the position and move that a habit is named after. */
export const keyInId = (id: string): number | undefined =>
  /^habit\/[0-9a-z]{1,11}$/.test(id) ? Number.parseInt(id.slice(ID_PREFIX.length), 36) : undefined;

/** After the line that was repeated first, so that new games never change it. */
function habitIdOf({ leads }: HabitLines): string {
  const secondTime = (group: readonly OwnMove[]) => at(group, group.length - 2);
  return repeatIdOf(
    at(
      leads.map(secondTime).sort((a, b) => a.game - b.game),
      0,
    ),
  );
}

const largest = (groups: HabitLines['leads']) => groups.toSorted((a, b) => b.length - a.length)[0];

/** Of the habit's games, for an error that follows to be named with it. */
const LEAST_SEQUEL_SHARE = 0.2;

/** The largest repeat of the move that most often follows, in whichever position. */
function commonSequel({ sequels }: HabitLines, times: number): readonly OwnMove[] | undefined {
  const squaresOf = (group: readonly OwnMove[]) => at(group, 0).moves.move(at(group, 0).ply);
  const byMove = [...groupedBy(sequels, squaresOf).values()];
  const [commonest = []] = byMove.sort((a, b) => b.flat().length - a.flat().length);
  return commonest.flat().length >= LEAST_SEQUEL_SHARE * times ? largest(commonest) : undefined;
}

/** The player's errors, sorted into the lines of habits and the rest. */
export function sortErrors(played: PlayedGames): { habits: HabitLines[]; others: OwnMove[][] } {
  const chosen = played.choices && new Chosen(played.choices);
  const byChoice = groupedBy(errorGroups(played), ([error]) =>
    Boolean(error && chosen?.hasPlayed(error.moves, error.ply)),
  );
  const [groups = [], onPurpose = []] = [byChoice.get(false), byChoice.get(true)];
  const repeats = groups
    .filter((group) => group.length > 1)
    .map((group) => ({ group, cost: costOf(group) }))
    .sort((a, b) => b.cost - a.cost)
    .map(({ group }) => group);
  const others = [...repeats.splice(MOST_TRACED), ...groups.filter((group) => group.length === 1)];
  const choices = onPurpose
    .filter((group) => group.length > 1)
    .map((group) => ({ leads: [group], sequels: [], strays: [], isGeneral: false, isChosen: true }));
  return { habits: [...habitLinesOf(played, repeats, others), ...choices], others };
}

/**
 * The one rule for whether the player still makes some errors. It can be asked about those of the habits and the
 * `further` ones. A rare error stops with the habit that it is a line of or always came after, long before its own few
 * games could show it.
 */
export function recencyRule(played: PlayedGames, habits: readonly HabitLines[], further: readonly OwnMove[]) {
  const movesOf = ({ leads, sequels, strays }: HabitLines) => [...leads.flat(), ...sequels.flat(), ...strays];
  const timeline = new Timeline(played, [...habits.flatMap(movesOf), ...further]);
  const stoppedMoves = habits.flatMap((habit) => {
    const { state, gamesSince } = timeline.recencyOf(errorsOf(habit));
    return state === 'current' ? [] : movesOf(habit).map(({ game, ply }) => ({ game, ply, habit, gamesSince }));
  });
  const byGame = groupedBy(stoppedMoves, ({ game }) => game);
  const stoppedUpTo = ({ game, ply }: OwnMove) => (byGame.get(game) ?? []).filter((move) => move.ply <= ply);

  return (errors: readonly OwnMove[]): Recency => {
    const own = timeline.recencyOf(errors);
    const newest = errors.reduce((a, b) => (b.game > a.game ? b : a));
    const alwaysCameAfter = (habit: HabitLines) =>
      errors.every((error) => stoppedUpTo(error).some((move) => move.habit === habit));
    const hasStoppedToo = stoppedUpTo(newest).some(
      ({ ply, habit, gamesSince }) => own.gamesSince >= gamesSince && (ply === newest.ply || alwaysCameAfter(habit)),
    );
    return hasStoppedToo && own.state === 'current' ? { ...own, state: 'notMet' } : own;
  };
}

/** Every habit and repeat, with the errors behind each, and the other errors by position. */
export function traceHabits(history: History) {
  const { habits: allLines, others } = sortErrors(history);
  const recencyOf = recencyRule(history, allLines, []);

  const repeated = (errors: readonly OwnMove[], typical = typicalOf(errors)): Repeated => {
    const { opening, effort } = at(history.games, typical.game);
    return {
      ...refOf(typical),
      times: errors.length,
      label: at(LABELS, labelCodeOf(typical)),
      loss: typical.moves.loss(typical.ply),
      opening: opening?.family ?? null,
      provisional: labelCodeOf(typical) === FIRST_ERROR && effort === 'quick' && !typical.moves.isSettled(typical.ply),
      ...recencyOf(errors),
    };
  };

  const habits = allLines.map((lines) => {
    const errors = errorsOf(lines);
    // A habit that goes on is shown by a line that does.
    const current = lines.leads.filter((group) => recencyOf(group).state === 'current');
    return {
      id: habitIdOf(lines),
      isChosen: lines.isChosen ?? false,
      errors,
      repeated: repeated(errors, typicalOf(largest(current) ?? largest(lines.leads) ?? [])),
      repeats: [...lines.leads, ...lines.sequels].map((group) => ({ errors: group, repeated: repeated(group) })),
      sequel: commonSequel(lines, errors.length),
    };
  });
  return { habits, others };
}

export type TracedHabit = ReturnType<typeof traceHabits>['habits'][number];

/** Whether one of a habit's repeats is the position and move with this key. */
export const hasLine = ({ repeats }: TracedHabit, key: number): boolean =>
  repeats.some(({ errors }) => errors.some(({ moves, ply }) => moves.key(ply) === key));
