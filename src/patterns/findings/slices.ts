// The moves behind a finding's counts. A list's id names its slice and grade, so opening it needs no search.

import { at } from '../../at.ts';
import { personOf } from '../../explain/person.ts';
import type { History } from '../../history/history.ts';
import type { Lists, MoveRef } from '../../history/lists.ts';
import { capitalise, plural } from '../../wording.ts';
import { GRADES, type Grade, hasGrade } from '../grade.ts';
import { type MoveTable, moveTableOf, OPPONENT, OWN } from '../move-table.ts';
import { forEachRow, rowsOf, scopesOf } from '../scopes.ts';
import { beforeTheCut, moveNumber } from './by-move-number.ts';
import { forEachCounted } from './evidence.ts';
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

export const findingTitle = ({ place }: Slice, grade: Grade): string => `${capitalise(plural(grade))} ${place}`;

/** A finding as a goal: its slice and its grade. */
export const goalIdOf = ({ id, grade }: { id: string; grade: Grade }): string => `finding/${id}/${grade}`;

/** The slice and grade that a goal's id names, or that the id of a list begins with. */
const findingIn = (slices: readonly Slice[], id: string): { slice: Slice; grade: Grade } | undefined =>
  slices
    .flatMap((slice) => GRADES.map((grade) => ({ slice, grade })))
    .find(({ slice, grade }) => `${id}/`.startsWith(`${goalIdOf({ id: sliceIdOf(slice), grade })}/`));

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

/** What follows the id of a finding's own list, for each of the counts that it is held against. */
export const LIST_ENDINGS = {
  there: { own: '', opponents: '/opponents' },
  elsewhere: { own: '/elsewhere', opponents: '/elsewhere/opponents' },
} as const;

export const findingListId = (slice: Slice, grade: Grade): string => goalIdOf({ id: sliceIdOf(slice), grade });

export const overlapListOf = (list: string, other: Slice): string => `${list}/and/${sliceIdOf(other)}`;

export function countFindingList(history: History, id: string, lists: Lists): void {
  const table = moveTableOf(history);
  const slices = toldSlicesOf(table);
  const named = findingIn(slices, id);
  if (!named) return;
  const { slice, grade } = named;
  const [list, person] = [findingListId(slice, grade), personOf(history)];
  const count = (title: string, part: Slice, side: number, keeps: (row: number) => boolean = () => true) => {
    const errors: MoveRef[] = [];
    forEachCounted(table, part, grade, side, (row, game) => {
      if (keeps(row)) errors.push({ gameId: at(table.games, game).id, ply: at(table.ply, row) });
    });
    lists.count(id, side === OWN ? title : `${title}, by ${person.your} opponents`, errors);
  };

  for (const [whose, side] of [
    ['own', OWN],
    ['opponents', OPPONENT],
  ] as const) {
    if (id === list + LIST_ENDINGS.there[whose]) count(findingTitle(slice, grade), slice, side);
    if (id === list + LIST_ENDINGS.elsewhere[whose] && slice.elsewhere) {
      const inside = rowsOf(table, slice.inside);
      const title = `${capitalise(plural(grade))} ${slice.elsewhere(person)}`;
      count(title, { ...slice, inside: slice.all }, side, (row) => inside[row] === 0);
    }
  }
  const other = slices.find((each) => id === overlapListOf(list, each));
  if (!other) return;
  const shared = rowsOf(table, other.inside);
  count(`${findingTitle(slice, grade)}, and ${other.there}`, slice, OWN, (row) => shared[row] === 1);
}
