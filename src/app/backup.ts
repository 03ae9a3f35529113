import { SETTING_ENTRIES } from '../choices/settings.ts';
import { EVERY_GAME } from '../choices/view.ts';
import { isProblem, Problem } from '../problem.ts';
import { SQLITE_HEADER } from '../sources/read.ts';
import { type Bytes, firstBytes } from '../sources/streams.ts';
import { Library } from '../store/library.ts';
import { countGames } from '../store/listing.ts';
import { deleteSettings, loadSettings, saveSettings } from '../store/settings.ts';
import { fits, holdsAnything, replaceContent } from '../store/transfer.ts';
import type { Host } from './host.ts';
import { bringUpToDate, inSession, type Session, type Voice } from './session.ts';
import { type Copy, copyCalled, newLabel, removeUnfinished, setAsideAsDamaged } from './set-aside.ts';

export interface BackupFile {
  name: string;
  bytes: Bytes;
}

export interface Restored {
  games: number;
  analysed: number;
  /** What was there before, unless that was nothing. */
  setAside: Copy | null;
}

export const backupName = (): string => `pawnprint-${new Date().toISOString().slice(0, 10)}.sqlite`;

export const backupOf = ({ library }: Session): Bytes => library.dump();

async function hasEveryColumn({ files }: Host, backup: Library): Promise<boolean> {
  const blank = new Library(await files.openScratch([]));
  try {
    return fits(backup, blank);
  } finally {
    blank.close();
  }
}

/** Checked and brought up to date in a private copy, before the user's library is touched. */
async function openBackup(host: Host, { name, bytes }: BackupFile, tell: Voice['tell']): Promise<Library> {
  const [head, whole] = await firstBytes(bytes, SQLITE_HEADER.length);
  if (String.fromCharCode(...head) !== SQLITE_HEADER) throw new Problem({ code: 'notBackup', name });
  let backup: Library | undefined;
  try {
    backup = new Library(await host.files.openScratch(whole), undefined, { mustExist: true });
    backup.checkIntegrity();
    if (!(await hasEveryColumn(host, backup))) throw new Problem({ code: 'backupDamaged', name });
    await bringUpToDate(backup, tell);
    return backup;
  } catch (error) {
    backup?.close();
    if (isProblem(error, 'libraryTooNew')) throw new Problem({ code: 'backupTooNew', name });
    throw isProblem(error, 'libraryDamaged') ? new Problem({ code: 'backupDamaged', name }) : error;
  }
}

export async function withBackup<T>(
  host: Host,
  file: BackupFile,
  tell: Voice['tell'],
  work: (backup: Library) => Promise<T>,
): Promise<T> {
  const backup = await openBackup(host, file, tell);
  try {
    return await work(backup);
  } finally {
    backup.close();
  }
}

function saveCopy({ host, library }: Session, label: string): void {
  const copy = new Library(host.files.openCopy(label), undefined, { isCopy: true });
  try {
    copy.writeAlone(() => replaceContent(library, copy));
  } finally {
    copy.close();
  }
}

/** A phone does not take on a desktop's effort and engines. */
function replaceKeepingDevice({ host, library }: Session, backup: Library): void {
  const kept = host.isSparing ? SETTING_ENTRIES.flatMap(([name, { isOfDevice }]) => (isOfDevice ? name : [])) : [];
  const before = loadSettings(library);
  replaceContent(backup, library);
  deleteSettings(library, kept);
  saveSettings(library, Object.fromEntries(kept.map((name) => [name, before[name]])));
}

/** The old content is copied under the same lock as it is replaced, so no program's work falls between the two. */
export async function putInPlace(session: Session, backup: Library): Promise<Restored> {
  const { host, library } = session;
  const label = newLabel('replaced');
  try {
    await library.write(() => {
      removeUnfinished(host);
      if (holdsAnything(library)) saveCopy(session, label);
      replaceKeepingDevice(session, backup);
    });
  } catch (error) {
    host.files.removeCopy(label);
    throw error;
  }
  const { games, analysed } = countGames(library, EVERY_GAME);
  return { games, analysed, setAside: copyCalled(host, label) ?? null };
}

/** For a program that does not have the library open. */
export const restore = (host: Host, voice: Voice, file: BackupFile): Promise<Restored> =>
  withBackup(host, file, voice.tell, (backup) => {
    const attempt = () => inSession(host, voice, (session) => putInPlace(session, backup));
    return attempt().catch(async (error: unknown) => {
      if (!isProblem(error, 'libraryDamaged')) throw error;
      const setAside = setAsideAsDamaged(host);
      return { ...(await attempt()), setAside };
    });
  });
