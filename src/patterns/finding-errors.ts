import { at } from '../at.ts';
import type { Finding } from './findings.ts';
import type { History } from './history.ts';
import type { Slice } from './kind.ts';
import { moveTableOf, OWN } from './move-table.ts';
import type { MoveRef } from './positions.ts';
import { forEachRow } from './rows.ts';
import { idOf, toldSlicesOf } from './slices.ts';
import { GRADES, type Grade, hasGrade } from './tally.ts';

/** A finding as a goal: its slice and its grade. */
export const goalIdOf = ({ id, grade }: Pick<Finding, 'id' | 'grade'>): string => `finding/${id}/${grade}`;

/** The slice and grade that a goal's id names, or that the id of a list begins with. */
export const findingIn = (slices: readonly Slice[], id: string): { slice: Slice; grade: Grade } | undefined =>
  slices
    .flatMap((slice) => GRADES.map((grade) => ({ slice, grade })))
    .find(({ slice, grade }) => `${id}/`.startsWith(`${goalIdOf({ id: idOf(slice), grade })}/`));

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
    if (hasGrade(at(table.label, row), grade) && (slice.isOfSort?.(row) ?? true))
      found.cases.push({ gameId: at(table.games, game).id, ply: at(table.ply, row) });
  });
  return games;
}
