import type { Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import type { Host } from '../app/host.ts';
import { whileOpen } from '../store/database.ts';
import { connectToBytes, databaseOver, PLACE, type SaveCopy } from './database.ts';
import type { Disk } from './disk.ts';
import { MEMO_FILE } from './memo.ts';

// Files cannot be renamed here. So the user's library is the `own-N` with the highest number, and to set it aside is to
// begin the next.
const OWN = /^own-(\d+)$/;
const DAMAGED = /^damaged-(?=\d+$)/;
const SAMPLE = 'sample';

/** The two libraries, and the copies beside the user's. */
export function librariesOn(sqlite: Sqlite3Static, disk: Disk): Pick<Host, 'openDatabase' | 'files'> {
  const ownNumber = () => Math.max(1, ...disk.names().map((name) => Number(OWN.exec(name)?.[1] ?? 0)));
  const ownName = () => `own-${ownNumber()}`;
  const fileOf = (label: string) => label.replace(DAMAGED, 'own-');
  const connect = (name: string) => new sqlite.oo1.DB(disk.uriOf(name));
  const withoutCopies = (name: string) => databaseOver(sqlite, () => connect(name));

  const saveCopy: SaveCopy = (label, copyTo, isWanted) => {
    // One that is there is from a try that was cut short.
    disk.remove(label);
    let isKept = false;
    try {
      copyTo(disk.uriOf(label));
      isKept = whileOpen(withoutCopies(label), isWanted);
    } finally {
      if (!isKept) disk.remove(label);
    }
  };

  return {
    openDatabase: (library) =>
      library === 'own' ? databaseOver(sqlite, () => connect(ownName()), saveCopy) : withoutCopies(SAMPLE),
    files: {
      async openScratch(bytes) {
        const pieces: Uint8Array<ArrayBuffer>[] = [];
        for await (const piece of bytes) pieces.push(piece as Uint8Array<ArrayBuffer>);
        const whole = new Uint8Array(await new Blob(pieces.splice(0)).arrayBuffer());
        return databaseOver(sqlite, () => connectToBytes(sqlite, whole));
      },
      copies: () =>
        disk
          .names()
          .filter((name) => ![ownName(), SAMPLE, MEMO_FILE].includes(name))
          .map((name) => ({ label: name.replace(OWN, 'damaged-$1'), path: PLACE })),
      openCopy: withoutCopies,
      async *readCopy(label) {
        yield disk.read(fileOf(label));
      },
      removeCopy: (label) => disk.remove(fileOf(label)),
      setAside() {
        const number = ownNumber();
        const next = withoutCopies(`own-${number + 1}`);
        // A file with nothing in it might not outlast the tab.
        next.exec('VACUUM');
        next.close();
        return `damaged-${number}`;
      },
    },
  };
}
