import { COLORS } from 'chessops/types';
import { sql } from 'kysely';
import type { Color } from '../chess/game.ts';
import { type Entry, merged } from '../openings/repertoire/repertoire.ts';
import type { Schedule } from '../practice/schedule.ts';
import { builtOnce, type Library, query } from './library.ts';

type Keys = readonly string[];

const rowsOf = (keys: Keys, color: Color) =>
  query.selectFrom('repertoire').where('owner', 'in', keys).where('color', '=', color);

/** A position has one for each of the names that has it. */
export const loadEntries = (library: Library, keys: Keys, color: Color): { epd: string; entry: Entry }[] =>
  library
    .all(rowsOf(keys, color).select(['epd', 'json']).orderBy('owner'))
    .map(({ epd, json }) => ({ epd, entry: JSON.parse(json) }));

/** It differs once a move or a note has changed. */
export const stateOfRepertoire = (library: Library, keys: Keys): string | undefined =>
  library.first(
    query
      .selectFrom('repertoire')
      .select(sql<string>`group_concat(color || epd || json)`.as('state'))
      .where('owner', 'in', keys),
  )?.state;

/** A schedule is that of the main move, and goes with it. */
const SCHEDULE_OF_SAME_MOVE = sql<string>`iif(json ->> '$.moves[0]' = excluded.json ->> '$.moves[0]', schedule, NULL)`;

const newEntry = builtOnce(
  query
    .insertInto('repertoire')
    .values({ owner: '', color: 'white', epd: '', json: '' })
    .onConflict((row) =>
      row.columns(['owner', 'color', 'epd']).doUpdateSet({ json: sql`excluded.json`, schedule: SCHEDULE_OF_SAME_MOVE }),
    ),
);

/** Null deletes an entry. */
export function saveEntries(
  library: Library,
  owner: string,
  color: Color,
  changes: ReadonlyMap<string, Entry | null>,
): void {
  const own = query.deleteFrom('repertoire').where('owner', '=', owner).where('color', '=', color);
  for (const [epd, entry] of changes)
    library.run(entry ? newEntry(owner, color, epd, JSON.stringify(entry)) : own.where('epd', '=', epd));
}

export function handOverRepertoire(library: Library, old: string, owner: string): void {
  for (const color of COLORS) {
    const both = merged(loadEntries(library, [old, owner], color));
    const others = rowsOf([owner], color).select('epd');
    const own = query.updateTable('repertoire').where('owner', '=', old).where('color', '=', color);
    library.run(own.set({ owner }).where('epd', 'not in', others));
    saveEntries(library, owner, color, both);
  }
  library.run(query.deleteFrom('repertoire').where('owner', '=', old));
}

/** By position. Where several of the names have one, the one that was answered last counts. */
export function loadSchedules(library: Library, keys: Keys, color: Color): Map<string, Schedule> {
  const drilled = rowsOf(keys, color).where('schedule', 'is not', null).orderBy(sql`schedule ->> 'last_review'`);
  return new Map(
    library.all(drilled.select(['epd', 'schedule'])).map(({ epd, schedule }) => [epd, JSON.parse(schedule ?? '')]),
  );
}

/** For each of the names that has this main move there. */
export function saveMoveSchedule(
  library: Library,
  keys: Keys,
  { color, epd, uci }: { color: Color; epd: string; uci: string },
  schedule: Schedule,
): void {
  library.run(
    query
      .updateTable('repertoire')
      .set({ schedule: JSON.stringify(schedule) })
      .where('owner', 'in', keys)
      .where('color', '=', color)
      .where('epd', '=', epd)
      .where(sql`json ->> '$.moves[0]'`, '=', uci),
  );
}
