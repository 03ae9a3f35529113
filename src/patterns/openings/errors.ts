// The player's wrong moves in the tree, and what they cost.

import { at } from '../../at.ts';
import { LAST_BOOK_PLY } from '../../chess/opening.ts';
import { LAST_EARLY_MOVE } from '../../chess/phase.ts';
import { expectedResult } from '../../grading/expected-result.ts';
import { isError, type MoveLabel } from '../../grading/labels.ts';
import { times } from '../../wording.ts';
import { FIRST_ERROR } from '../digest-moves.ts';
import { groupedBy } from '../grouped.ts';
import { hasStopped } from '../habits/recency.ts';
import { type OpeningLine, startsAsUsual } from './line.ts';
import type { OpeningTree, TreeGame, Visit } from './tree.ts';

export const isOwnError = ({ game: { grades, color }, ply }: Visit): boolean =>
  grades !== null &&
  ply < grades.length &&
  grades.label(ply) >= FIRST_ERROR &&
  grades.color(ply) === color &&
  !grades.isDecided(ply);

/** Takes the line that ends with the move. An inaccuracy with a name of its own is a choice of opening. */
export const isWorthBlaming = (label: MoveLabel, { sans, namedPlies }: OpeningLine): boolean =>
  isError(label) && (label !== 'inaccuracy' || namedPlies < sans.length);

/** Errors that belong together, oldest first. */
export interface ErrorGroup {
  errors: Visit[];
  /** The expected result that they gave away, in game points. */
  points: number;
  /** False once they have stopped for longer than chance would explain. */
  isCurrent: boolean;
}

function pointsLost({ game: { grades, color }, ply }: Visit, slope: number): number {
  const resultAt = (plies: number) => expectedResult(grades?.score(plies, color) ?? 0, slope);
  return Math.max(0, resultAt(ply) - resultAt(ply + 1));
}

function earlyErrorsIn(game: TreeGame): Visit[] {
  const errors: Visit[] = [];
  for (let ply = game.color === 'white' ? 0 : 1; ply < Math.min(game.path.length, LAST_BOOK_PLY); ply += 2)
    if (isOwnError({ game, ply }) && !game.path.isRevisit(ply)) errors.push({ game, ply });
  return errors;
}

const codeOf = ({ game, ply }: Visit): number => game.path.move(ply);

/** The early errors, by their position or by their position and move. What is current comes first, then the costliest. */
export function errorGroupsIn({ games }: OpeningTree, by: 'position' | 'step', slope: number): ErrorGroup[] {
  const all = games.filter(startsAsUsual).flatMap(earlyErrorsIn);
  const haveStopped = (errors: readonly Visit[]) =>
    hasStopped(
      errors.map(({ game }) => game.index),
      games.length,
    );
  const early = all.filter(({ ply }) => ply < 2 * LAST_EARLY_MOVE);
  const givenUp = new Map([...groupedBy(early, codeOf)].filter(([, errors]) => haveStopped(errors)));
  // A rare line stops with the habit that it is a case of, or comes after, long before its own games could show it.
  const wentWithAHabit = (last: Visit, times: number) =>
    earlyErrorsIn(last.game).some(
      (error) => error.ply <= last.ply && (givenUp.get(codeOf(error))?.length ?? 0) > times,
    );
  return [...groupedBy(all, ({ game, ply }) => game.path[by](ply)).values()]
    .map((errors) => ({
      errors,
      points: errors.reduce((sum, error) => sum + pointsLost(error, slope), 0),
      isCurrent: !haveStopped(errors) && !wentWithAHabit(at(errors, errors.length - 1), errors.length),
    }))
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent) || b.points - a.points);
}

/** The analysed games that have had a group's position since its last error, and how many were played well there. */
export function metSince({ errors }: ErrorGroup, visits: readonly Visit[]): { met: number; right: number } {
  const last = errors.at(-1)?.game.index ?? 0;
  const since = visits.filter(
    ({ game: { index, grades, color }, ply }) =>
      index > last && grades && ply < grades.length && grades.color(ply) === color,
  );
  return { met: since.length, right: since.filter((visit) => !isOwnError(visit)).length };
}

export function sinceInWords(group: ErrorGroup, visits: readonly Visit[], who: string): string {
  const { met, right } = metSince(group, visits);
  if (met === 0) return group.isCurrent || group.errors.length === 1 ? '' : ' It has not come up since.';
  const how = right === 0 ? 'went wrong in another way' : `played it well${right < met ? ` ${times(right)}` : ''}`;
  return ` It has come up ${times(met)} since, and ${who} ${how}.`;
}
