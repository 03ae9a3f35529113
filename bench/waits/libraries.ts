// Large libraries, made in seconds from a small analysed one. It copies rows, so it suits any checkout's format.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { COLORS } from 'chessops/types';
import { newFolder } from '../../test/support/program.ts';

const OF_A_GAME = ['bodies', 'analyses', 'digests', 'paths', 'settlements'];
const HOURS_APART = 4;

export const studentCalled = (number: number | string): string => `student${number}`;

/** The copies are older than the games themselves, and each has a new opponent. `students` take the player's place in turn. */
export function enlarged(source: string, size: number, students = 0): string {
  const folder = newFolder();
  cpSync(source, folder, { recursive: true });
  const database = new DatabaseSync(join(folder, 'library.sqlite'));
  const { games, oldest } = database.prepare('SELECT count(*) AS games, min(played_at) AS oldest FROM games').get();
  const { player } = database.prepare('SELECT white_who AS player FROM games GROUP BY 1 ORDER BY count(*) DESC').get();

  function copy(table: string, key: string, changes: Record<string, string>): void {
    const columns = database.prepare('SELECT name FROM pragma_table_info(?)').all(table);
    const values = columns.map(({ name }) => changes[name] ?? name);
    database.exec(`INSERT INTO ${table} SELECT ${values} FROM copies JOIN ${table} ON ${key} = original ORDER BY copy`);
  }
  const names = COLORS.flatMap((color) => {
    const [who, student] = [`${color}_who`, `'${studentCalled('')}' || (copy % ${students})`];
    return [color, `${color}_key`, who].map((column) => {
      const site = column === who ? " || char(9) || 'lichess'" : '';
      return [column, `iif(${who} = '${player}', ${students > 0 ? student + site : column}, 'rival' || copy${site})`];
    });
  });
  database.exec(`BEGIN; CREATE TEMP TABLE copies AS
    WITH numbers (copy) AS (SELECT ${games + 1} UNION ALL SELECT copy + 1 FROM numbers WHERE copy < ${size})
    SELECT copy, (copy - 1) % ${games} + 1 AS original FROM numbers`);
  copy('games', 'n', {
    n: 'copy',
    id: "printf('%016x', copy)",
    url: 'NULL',
    played_at: `strftime('%Y-%m-%dT%H:%M:%SZ', '${oldest}', (-${HOURS_APART} * copy) || ' hours')`,
    ...Object.fromEntries(names),
  });
  for (const table of OF_A_GAME) copy(table, 'game', { game: 'copy' });
  // Or every move would be searched again, as one that many games share.
  database.exec(`UPDATE settled SET state = rtrim(substr(state, 1, length(state) - 1), '0123456789,') ||
    (SELECT count(*) || ',' || sum(n) || ',' || sum(plies) || ']' FROM games); DELETE FROM accounts; COMMIT`);
  database.close();
  return folder;
}
