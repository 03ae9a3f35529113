import { sql } from 'kysely';
import { nameKey } from '../chess/game.ts';
import type { Whose } from '../choices/view.ts';
import type { SetGoal } from '../patterns/progress/aim.ts';
import { type Library, query } from './library.ts';

/** In the order in which they were set. Where two names have been joined, the first of a goal's copies counts. */
export function loadGoals(library: Library, { keys }: Whose): SetGoal[] {
  const rows = library.all(
    query.selectFrom('goals').select(['id', 'json']).where('owner', 'in', keys).orderBy(sql`rowid`),
  );
  return rows
    .filter(({ id }, index) => rows.findIndex((row) => row.id === id) === index)
    .map(({ json }) => JSON.parse(json));
}

/** False if the player has no such goal. */
export function deleteGoal(library: Library, { keys }: Whose, id: string): boolean {
  library.markChanged();
  return library.run(query.deleteFrom('goals').where('owner', 'in', keys).where('id', '=', id)) > 0;
}

/** One that is set already stays as it is, with its day. */
export function saveGoal(library: Library, player: Whose, goal: SetGoal): void {
  library.run(
    query
      .insertInto('goals')
      .orIgnore()
      .values({ owner: nameKey(player.name), id: goal.id, json: JSON.stringify(goal) }),
  );
  library.markChanged();
}
