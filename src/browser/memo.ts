import type { Database as Connection, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import type { Memo } from '../app/host.ts';
import type { Disk } from './disk.ts';

export const MEMO_FILE = 'memo';

/** A file beside the library, so that it lasts just as long. Another build's text may have another shape, and is not read. */
export function memoOn({ oo1 }: Sqlite3Static, disk: Disk, build: string): Memo {
  function inFile<T>(work: (file: Connection) => T): T | undefined {
    let file: Connection | undefined;
    try {
      file = new oo1.DB(disk.uriOf(MEMO_FILE));
      return work(file.exec('PRAGMA secure_delete = ON; CREATE TABLE IF NOT EXISTS memo (build TEXT, text TEXT)'));
    } catch {
      // A full storage is the library's to report.
      return undefined;
    } finally {
      file?.close();
    }
  }
  return {
    read: () => inFile((file) => file.selectValue('SELECT text FROM memo WHERE build = ?', [build])?.toString()),
    write(text) {
      inFile((file) => file.exec('REPLACE INTO memo (rowid, build, text) VALUES (1, ?, ?)', { bind: [build, text] }));
    },
  };
}
