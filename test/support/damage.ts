import { readFileSync, rmSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { seededRandom } from '../../bench/random.ts';
import { restore } from '../../src/app/library/backup.ts';
import { exportGames } from '../../src/app/library/export.ts';
import { nodeHost } from '../../src/node/host.ts';
import { Problem } from '../../src/problem.ts';
import { changedBy, rowsIn } from './libraries.ts';
import { newFile, newFolder, SAFE } from './program.ts';
import { EVERYONE, sessionIn } from './session.ts';

const PAGE = 4096;

/** One value is changed to another that could be right, or one row goes. */
function withRowChanged(bytes, below) {
  const pick = (list) => list[below(list.length)];
  const [table, rows] = pick(Object.entries(rowsIn(bytes)).filter(([, each]) => each.length > 0));
  const place = below(rows.length);
  const [column, value] = pick(Object.entries(rows[place]).filter(([, each]) => each !== null));
  const at = below(value.length ?? 1) + 1;
  const spliced = `substr(${column}, 1, ${at - 1}) || ${below(10)} || substr(${column}, ${at + 1})`;
  const changed = { number: `${column} + 1`, string: spliced, object: `CAST(${spliced} AS BLOB)` }[typeof value];
  const change = below(4) === 0 ? `DELETE FROM ${table}` : `UPDATE OR IGNORE ${table} SET ${column} = ${changed}`;
  const row = `rowid = (SELECT rowid FROM ${table} ORDER BY rowid LIMIT 1 OFFSET ${place})`;
  return changedBy(bytes, `PRAGMA foreign_keys = OFF; ${change} WHERE ${row}`);
}

export const DAMAGES = {
  'a changed byte'(bytes, below) {
    const copy = Buffer.from(bytes);
    // Most of a small library is empty room.
    let at = below(copy.length);
    while (copy[at] === 0) at = below(copy.length);
    copy[at] ^= 1 + below(255);
    return copy;
  },
  'a zeroed page'(bytes, below) {
    const start = below(bytes.length / PAGE) * PAGE;
    return Buffer.from(bytes).fill(0, start, start + PAGE);
  },
  'a cut': (bytes, below) => bytes.subarray(0, bytes.length - 1 - below(below(2) ? PAGE : bytes.length)),
  'a changed row': withRowChanged,
};

export function damaged(bytes, kind, seed) {
  const random = seededRandom(seed);
  return DAMAGES[kind](bytes, (limit) => Math.floor(random() * limit));
}

/** These show in the exports, or say only what work is left to do. */
const SEEN_IN_EXPORTS = ['games', 'bodies', 'analyses', 'digests', 'paths', 'answers', 'settlements', 'settled'];

/** The exports of a backup once it is restored, and all that the user made. Or `refused`. */
export async function restoredFrom(bytes) {
  const [data, voice] = [newFolder(), { say: String, tell() {} }];
  try {
    await restore(nodeHost({ data }, SAFE), voice, { name: 'backup', bytes: new Blob([bytes]).stream() });
  } catch (error) {
    if (error instanceof Problem && /^(?:notBackup|backupDamaged|backupTooNew)$/.test(error.notice.code))
      return 'refused';
    throw error;
  }
  const session = await sessionIn(data);
  let text = '';
  for (const format of ['pgn', 'json']) for await (const piece of exportGames(session, EVERYONE, format)) text += piece;
  session.library.close();
  const rows = Object.entries(rowsIn(readFileSync(session.library.path)));
  rmSync(data, { recursive: true });
  return { text, ...Object.fromEntries(rows.filter(([table]) => !SEEN_IN_EXPORTS.includes(table))) };
}

/** Where each page begins and ends that a long game's text runs on to. */
export function overflowPagesOf(bytes) {
  const database = new DatabaseSync(newFile('copy.sqlite', bytes));
  const pages = database.prepare("SELECT pageno FROM dbstat WHERE name = 'bodies' AND pagetype = 'overflow'").all();
  database.close();
  return pages.map(({ pageno }) => [(pageno - 1) * PAGE, pageno * PAGE]);
}
