// The moves behind a finding's counts. A list's id names its slice and grade, so opening it needs no search.
import { at } from '../../at.ts';
import { personOf } from '../../explain/person.ts';
import type { History } from '../../history/history.ts';
import type { Lists, MoveRef } from '../../history/lists.ts';
import { capitalise, plural } from '../../wording.ts';
import { moveTableOf, OPPONENT, OWN } from '../move-table.ts';
import { rowsOf } from '../scopes.ts';
import { forEachCounted } from './evidence.ts';
import type { Slice } from './kind.ts';
import { findingIn, findingListId, findingTitle, sliceIdOf, toldSlicesOf } from './slices.ts';

/** What follows the id of a finding's own list, for each of the counts that it is held against. */
export const LIST_ENDINGS = {
  there: { own: '', opponents: '/opponents' },
  elsewhere: { own: '/elsewhere', opponents: '/elsewhere/opponents' },
} as const;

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
