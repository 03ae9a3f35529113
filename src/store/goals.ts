import { sql } from 'kysely';
import { nameKey } from '../chess/game.ts';
import { partsOfKey } from '../chess/who.ts';
import type { Whose } from '../choices/view.ts';
import type { SetGoal } from '../coaching/aims.ts';
import { type Library, query } from './library.ts';

/** In the order in which they were set. Joined players may each have a copy of one goal. */
const copiesShownTo = ({ keys }: Whose) =>
  query
    .selectFrom('goals')
    .select(['owner', 'id', 'json'])
    .where('owner', 'in', keys)
    .where((eb) => eb('hidden_from', 'is', null).or('hidden_from', 'not in', keys))
    .orderBy(sql`rowid`);

/** Of a goal's copies, that of the player whom the others are joined to counts, or else the first. */
export function loadGoals(library: Library, player: Whose): SetGoal[] {
  const rows = library.all(copiesShownTo(player));
  const isOwn = ({ owner }: { owner: string }) => partsOfKey(owner).plain === nameKey(player.name);
  const copies = (id: string) => rows.filter((row) => row.id === id);
  return rows
    .filter((row) => row === (copies(row.id).find(isOwn) ?? copies(row.id)[0]))
    .map(({ json }) => JSON.parse(json));
}

/**
 * Deletes one copy: that of the first of `ownKeys` to have one, or else the one that is shown. Any other is only hidden,
 * so that its owner has it again after a split. False if the player has no such goal.
 */
export function deleteGoal(library: Library, player: Whose, ownKeys: readonly string[], id: string): boolean {
  const owners = library.all(copiesShownTo(player).where('id', '=', id)).map(({ owner }) => owner);
  const owner = ownKeys.find((key) => owners.includes(key)) ?? owners[0];
  if (owner === undefined) return false;
  library.run(query.deleteFrom('goals').where('id', '=', id).where('owner', '=', owner));
  library.run(query.updateTable('goals').set({ hidden_from: owner }).where('id', '=', id).where('owner', 'in', owners));
  library.markChanged();
  return true;
}

/** One that is set already stays as it is, with its day. */
export function saveGoal(library: Library, { keys }: Whose, owner: string, goal: SetGoal): void {
  const hidden = query.deleteFrom('goals').where('hidden_from', 'in', keys);
  library.run(hidden.where('owner', '=', owner).where('id', '=', goal.id));
  const row = { owner, id: goal.id, json: JSON.stringify(goal) };
  library.run(query.insertInto('goals').orIgnore().values(row));
  library.markChanged();
}
