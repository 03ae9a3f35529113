import type { Database as Connection, SAHPoolUtil, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import pRetry from 'p-retry';
import { messageOf, Problem } from '../problem.ts';

/** Where SQLite's files are. */
export interface Disk {
  readonly isKept: boolean;
  names(): string[];
  /** For opening or making a file. */
  uriOf(name: string): string;
  read(name: string): Uint8Array<ArrayBuffer>;
  remove(name: string): void;
}

/** Not the site's path, so that a site that moves within its origin still finds the library. */
const FOLDER = 'pawnprint';
const VFS = 'opfs-sahpool';
/** Files must be made ahead of need: for the two libraries, a copy or two, and their logs. */
const SPARE_FILES = 10;
const ENDINGS = ['-wal', '-journal', ''];
/** A closed tab's files stay locked for a moment after its turn is over. */
const WHILE_LOCKED = { retries: 300, minTimeout: 20, maxTimeout: 100 };
/** Some browsers show that they give no storage only when a file is opened. */
const NOT_GIVEN = ['NotSupportedError', 'NotAllowedError', 'SecurityError'];

export function diskInMemory({ oo1, capi }: Sqlite3Static, folder: string): Disk {
  /** A file in memory lasts for as long as some connection has it open. */
  const holders = new Map<string, Connection>();
  const uriOf = (name: string) => `file:/${folder}/${name}?vfs=memdb`;
  function holder(name: string): Connection {
    const held = holders.get(name) ?? new oo1.DB(uriOf(name));
    holders.set(name, held);
    return held;
  }
  return {
    isKept: false,
    names: () => [...holders.keys()],
    uriOf(name) {
      holder(name);
      return uriOf(name);
    },
    read(name) {
      // Until a connection has read the file, it takes its pages to be of the usual size.
      return capi.sqlite3_js_db_export(holder(name).exec('PRAGMA schema_version'));
    },
    remove(name) {
      holders.get(name)?.close();
      holders.delete(name);
    },
  };
}

function diskOver(pool: SAHPoolUtil): Disk {
  return {
    isKept: true,
    names: () => pool.getFileNames().flatMap((path) => (/-(?:wal|journal)$/.test(path) ? [] : path.slice(1))),
    uriOf(name) {
      // If this fails there is no room, which the next write will say.
      pool.reserveMinimumCapacity(pool.getFileCount() + SPARE_FILES).catch(() => {});
      return `file:/${name}?vfs=${VFS}`;
    },
    read: (name) => pool.exportFile(`/${name}`) as unknown as Uint8Array<ArrayBuffer>,
    remove(name) {
      for (const ending of ENDINGS) pool.unlink(`/${name}${ending}`);
    },
  };
}

const hasPrivateStorage = async (): Promise<boolean> => {
  try {
    await navigator.storage.getDirectory();
    return 'createSyncAccessHandle' in FileSystemFileHandle.prototype;
  } catch {
    return false;
  }
};

/** The origin's private storage, or memory where there is none. Storage that is there and fails is never passed over. */
export async function openDisk(sqlite: Sqlite3Static): Promise<Disk> {
  if (!(await hasPrivateStorage())) return diskInMemory(sqlite, FOLDER);
  // Without `preserveOnInitFailure`, a failure to open the files deletes them.
  const options = { directory: FOLDER, preserveOnInitFailure: true, forceReinitIfPreviouslyFailed: true, verbosity: 0 };
  try {
    const pool = await pRetry(() => sqlite.installOpfsSAHPoolVfs({ ...options, initialCapacity: SPARE_FILES }), {
      ...WHILE_LOCKED,
      shouldRetry: ({ error }) => /NoModificationAllowed|InvalidState/.test(error.name),
    });
    return diskOver(pool);
  } catch (error) {
    if (error instanceof Error && NOT_GIVEN.includes(error.name)) return diskInMemory(sqlite, FOLDER);
    throw new Problem({ code: 'storageShut', detail: messageOf(error) });
  }
}
