// The player's wrong moves in the tree, and what they cost.

import { LAST_BOOK_PLY } from '../chess/opening.ts';
import { expectedResult } from '../grading/expected-result.ts';
import { isError, type MoveLabel } from '../grading/labels.ts';
import { groupedBy } from '../grouped.ts';
import { FIRST_ERROR } from '../history/digest-moves.ts';
import { times } from '../wording.ts';
import type { OwnMove } from './habits/error-groups.ts';
import type { Recency } from './habits/recency.ts';
import { recencyRule } from './habits/trace.ts';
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

/** One wrong move in one position, each time that it was played, oldest first. */
export interface ErrorGroup extends Pick<Recency, 'metSince' | 'rightSince'> {
  errors: Visit[];
  /** The expected result that they gave away, in game points. */
  points: number;
  /** By the same rule as a habit. */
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

/** Of the early errors. What is current comes first, then the costliest. */
export function errorGroupsIn(
  tree: OpeningTree,
  slope: number,
  isWanted = (errors: readonly Visit[]) => errors.length > 1,
): ErrorGroup[] {
  const all = tree.games.filter(startsAsUsual).flatMap(earlyErrorsIn);
  const places = new Map(tree.analysed.games.map(({ id }, place) => [id, place]));
  const asOwnMoves = (errors: readonly Visit[]): OwnMove[] =>
    errors.flatMap(({ game: { id, grades }, ply }) =>
      grades ? { gameId: id, ply, game: places.get(id) ?? 0, moves: grades } : [],
    );
  const groups = [...groupedBy(all, ({ game, ply }) => game.path.step(ply)).values()]
    .filter(isWanted)
    .map((errors) => ({ errors, moves: asOwnMoves(errors) }));
  const recencyOf = recencyRule(
    tree.analysed,
    tree.habits(),
    groups.flatMap(({ moves }) => moves),
  );
  return groups
    .map(({ errors, moves }) => {
      const { state, metSince, rightSince } = recencyOf(moves);
      const points = errors.reduce((sum, error) => sum + pointsLost(error, slope), 0);
      return { errors, points, isCurrent: state === 'current', metSince, rightSince };
    })
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent) || b.points - a.points);
}

export function sinceInWords(group: ErrorGroup, who: string): string {
  const { metSince: met, rightSince: right } = group;
  if (met === 0) return group.isCurrent || group.errors.length === 1 ? '' : ' It has not come up since.';
  const how = right === 0 ? 'went wrong in another way' : `played it well${right < met ? ` ${times(right)}` : ''}`;
  return ` It has come up ${times(met)} since, and ${who} ${how}.`;
}
