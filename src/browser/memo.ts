import type { Database as Connection, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import type { Host } from '../app/host.ts';
import type { Disk } from './disk.ts';

export const MEMO_FILE = 'memo';

const TABLE = 'CREATE TABLE IF NOT EXISTS texts (name TEXT, key TEXT, build TEXT, text TEXT, PRIMARY KEY (name, key))';

/** In a file beside the library, so that they last just as long. */
export function memosOn({ oo1 }: Sqlite3Static, disk: Disk, build: string): Host['memo'] {
  function values(sql: string, bind: string[]): string[] {
    let file: Connection | undefined;
    try {
      file = new oo1.DB(disk.uriOf(MEMO_FILE));
      file.exec(`PRAGMA secure_delete = ON; ${TABLE}`);
      return file.exec(sql, { bind, rowMode: 0, returnValue: 'resultRows' }).map(String);
    } catch {
      // A full storage is the library's to report.
      return [];
    } finally {
      file?.close();
    }
  }
  return (name) => ({
    keys: () => values('SELECT key FROM texts WHERE name = ?', [name]),
    read: (key) => values('SELECT text FROM texts WHERE name = ? AND key = ? AND build = ?', [name, key, build])[0],
    write(key, text) {
      if (text === null) values('DELETE FROM texts WHERE name = ? AND key = ?', [name, key]);
      else values('REPLACE INTO texts VALUES (?, ?, ?, ?)', [name, key, build, text]);
    },
  });
}
