import { at } from '../../at.ts';
import type { History } from '../../history/history.ts';
import type { MoveRef } from '../../history/lists.ts';
import { once } from '../../once.ts';
import { capitalise, plural } from '../../wording.ts';
import { GRADES, type Grade, hasGrade } from '../grade.ts';
import { type MoveTable, moveTableOf, OWN } from '../move-table.ts';
import { forEachRow, scopesOf } from '../scopes.ts';
import { beforeTheCut, moveNumber } from './by-move-number.ts';
import { placeOfOpening } from './by-opening.ts';
import { SECOND_RANK, type Slice } from './kind.ts';
import { KINDS } from './kinds.ts';

/** Everything that is tried, decided before any error is counted. */
export function slicesOf(table: MoveTable): Slice[] {
  const scopes = scopesOf(table);
  return KINDS.flatMap((kind) =>
    kind.slices(scopes).map(
      (draft): Slice => ({
        kind,
        all: scopes.everything,
        group: kind.dimension,
        there: draft.place,
        weight: 1,
        novelty: 1,
        complexity: SECOND_RANK,
        ...draft,
      }),
    ),
  );
}

/** Every slice that a finding can be told in: those tried, and the moves before each cut. */
export const toldSlicesOf = (table: MoveTable): Slice[] =>
  slicesOf(table).flatMap((slice) => (slice.kind === moveNumber ? [slice, beforeTheCut(slice)] : slice));

/** The same for the same slice of another history. */
export const sliceIdOf = ({ kind, value, color, early }: Slice): string =>
  [kind.dimension, value, color, early && 'early'].filter(Boolean).join('/');

export const findingTitle = ({ place }: Pick<Slice, 'place'>, grade: string): string =>
  `${capitalise(plural(grade))} ${place}`;

/** The id of a finding's list of errors, and of the finding as a goal. Goals store it, so it must not change. */
export const findingListId = (slice: Slice, grade: Grade): string => `finding/${sliceIdOf(slice)}/${grade}`;

/** The slice and grade that a goal's id names, or that the id of a list begins with. */
export const findingIn = (slices: readonly Slice[], id: string): { slice: Slice; grade: Grade } | undefined =>
  slices
    .flatMap((slice) => GRADES.map((grade) => ({ slice, grade })))
    .find(({ slice, grade }) => `${id}/`.startsWith(`${findingListId(slice, grade)}/`));

/** Every history has the same slices, but for its openings. */
const usualSlices = once(() => toldSlicesOf(moveTableOf({ games: [], scale: 'centipawn' })));

/** Of a finding that was taken on as a goal, whether or not a report still has it. */
export function titleOfGoal(goalId: string): string {
  const [, id = '', grade = 'error'] = /^finding\/(.+)\/(\w+)$/.exec(goalId) ?? [];
  const place = placeOfOpening(id) ?? usualSlices().find((slice) => sliceIdOf(slice) === id)?.place;
  return findingTitle({ place: place ?? 'of one kind' }, grade);
}

/** By the game's index: the errors that such a goal counts, and the player's moves in its slice. */
export function errorsIn(history: History, goalId: string): Map<number, { cases: MoveRef[]; exposure: number }> {
  const table = moveTableOf(history);
  const named = findingIn(toldSlicesOf(table), goalId);
  const games: ReturnType<typeof errorsIn> = new Map();
  if (!named) return games;
  const { slice, grade } = named;
  forEachRow(table, slice.inside, (row, game) => {
    if (table.side[row] !== OWN) return;
    const found = games.get(game) ?? { cases: [], exposure: 0 };
    games.set(game, found);
    found.exposure++;
    if (hasGrade(at(table.label, row), grade) && (slice.isOfType?.(row) ?? true))
      found.cases.push({ gameId: at(table.games, game).id, ply: at(table.ply, row) });
  });
  return games;
}
