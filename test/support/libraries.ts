import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { newFile, ROOT } from './program.ts';

export const fixtureLibrary = (format) => readFileSync(join(ROOT, `test/fixtures/format-${format}/library.sqlite`));

export const folderOf = (bytes) => dirname(newFile('library.sqlite', bytes));

function opened(bytes, work) {
  const path = newFile('copy.sqlite', bytes);
  const database = new DatabaseSync(path);
  const result = work(database);
  database.close();
  return [result, readFileSync(path)];
}

export const changedBy = (bytes, sql) => opened(bytes, (database) => database.exec(sql))[1];

/** Every row of a library's file, by table and in order, but for what is about the programs that have it open. */
export const rowsIn = (bytes) =>
  opened(bytes, (database) => {
    const all = (sql) => database.prepare(sql).all();
    const [{ integrity_check: integrity }] = all('PRAGMA integrity_check');
    if (integrity !== 'ok') throw new Error(integrity);
    const tables = all("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN ('claims', 'revision')");
    // A game's stamp is random.
    const rowsOf = (name) => all(`SELECT * FROM ${name} ORDER BY rowid`).map(({ stamp: _, ...row }) => row);
    return Object.fromEntries(tables.map(({ name }) => [name, rowsOf(name)]));
  })[0];

/** Where in the file a table begins, and where that page ends. */
export const firstPageOf = (bytes, table) =>
  opened(bytes, (database) => {
    const { page, size } = database
      .prepare('SELECT rootpage AS page, page_size AS size FROM sqlite_master, pragma_page_size WHERE name = ?')
      .get(table);
    return [(page - 1) * size, page * size];
  })[0];
