import { at } from '../../at.ts';
import { LABELS, type Label } from '../../grading/labels.ts';
import { FIRST_ERROR } from '../digest-moves.ts';
import type { History } from '../history.ts';
import { type MoveRef, refOf } from '../positions.ts';
import { costOf, errorGroups, labelOf, type OwnMove, typicalOf } from './error-groups.ts';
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
export const idOf = ({ moves, ply }: OwnMove): string => ID_PREFIX + moves.key(ply).toString(36);

/** The key of the position and move that a habit is named after. */
export const keyInId = (id: string): number | undefined =>
  /^habit\/[0-9a-z]{1,11}$/.test(id) ? Number.parseInt(id.slice(ID_PREFIX.length), 36) : undefined;

/** After the line that was repeated first, so that new games never change it. */
function habitIdOf({ leads }: HabitLines): string {
  const secondTime = (group: readonly OwnMove[]) => at(group, group.length - 2);
  return idOf(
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
  const byMove = [...new Set(sequels.map(squaresOf))].map((move) =>
    sequels.filter((group) => squaresOf(group) === move),
  );
  const [commonest = []] = byMove.sort((a, b) => b.flat().length - a.flat().length);
  return commonest.flat().length >= LEAST_SEQUEL_SHARE * times ? largest(commonest) : undefined;
}

/** Every habit and repeat, with the errors behind each, and the other errors by position. */
export function traceHabits(history: History) {
  const groups = errorGroups(history);
  const repeats = groups
    .filter((group) => group.length > 1)
    .map((group) => ({ group, cost: costOf(group) }))
    .sort((a, b) => b.cost - a.cost)
    .map(({ group }) => group);
  const others = [...repeats.splice(MOST_TRACED), ...groups.filter((group) => group.length === 1)];
  const allLines = habitLinesOf(history, repeats, others);
  const timeline = new Timeline(
    history,
    allLines.flatMap(({ leads, sequels, strays }) => [...leads.flat(), ...sequels.flat(), ...strays]),
  );
  const repeated = (errors: readonly OwnMove[], typical = typicalOf(errors)): Repeated => {
    const { opening, effort } = at(history.games, typical.game);
    return {
      ...refOf(typical),
      times: errors.length,
      label: at(LABELS, labelOf(typical)),
      loss: typical.moves.loss(typical.ply),
      opening: opening?.family ?? null,
      provisional: labelOf(typical) === FIRST_ERROR && effort === 'quick' && !typical.moves.isSettled(typical.ply),
      ...timeline.recencyOf(errors),
    };
  };
  const habits = allLines.map((lines) => {
    const [errors, main] = [errorsOf(lines), largest(lines.leads) ?? []];
    const whole = repeated(errors, typicalOf(main));
    const ofLines = [...lines.leads, ...lines.sequels].map((group) => {
      const own = repeated(group);
      // A rare line stops with its habit, long before its own few games could show it.
      const hasStoppedToo = whole.state !== 'current' && own.state === 'current' && own.gamesSince >= whole.gamesSince;
      return { errors: group, repeated: hasStoppedToo ? { ...own, state: 'notMet' as const } : own };
    });
    return {
      id: habitIdOf(lines),
      errors,
      repeated: whole,
      repeats: ofLines,
      sequel: commonSequel(lines, errors.length),
    };
  });
  return { habits, others };
}

export type TracedHabit = ReturnType<typeof traceHabits>['habits'][number];

/** Whether one of a habit's repeats is the position and move with this key. */
export const hasLine = ({ repeats }: TracedHabit, key: number): boolean =>
  repeats.some(({ errors }) => errors.some(({ moves, ply }) => moves.key(ply) === key));
