import { SETTING_ENTRIES } from '../../choices/settings.ts';
import { EVERY_GAME } from '../../choices/view.ts';
import { today } from '../../day.ts';
import { breathe } from '../../pause.ts';
import { isProblem, Problem } from '../../problem.ts';
import { SQLITE_HEADER } from '../../sources/read.ts';
import { type Bytes, firstBytes } from '../../sources/streams.ts';
import { whileOpen } from '../../store/database.ts';
import { APPLICATION_ID, Library } from '../../store/library.ts';
import { countGames } from '../../store/listing.ts';
import { MIGRATIONS } from '../../store/migrations.ts';
import { deleteSettings, loadSettings, saveSettings } from '../../store/settings.ts';
import { hasShape, shapeOf, type TableShapes } from '../../store/tables.ts';
import { fillCopy, holdsAnything, replaceContent, seal } from '../../store/transfer.ts';
import type { Host } from '../host.ts';
import type { Session, Voice } from '../session.ts';
import { dropOldSummaries, summariesOf } from '../summaries.ts';
import { checkByReading, checkFile, damagedGames } from './damage.ts';
import { bringUpToDate } from './open.ts';
import { type Copy, copyCalled, newLabel, removeUnfinished, setAsideAsDamaged } from './set-aside.ts';

export interface BackupFile {
  name: string;
  bytes: Bytes;
}

/** A backup that has been checked and brought up to date, with the tables that a library of today has. */
export interface Backup {
  library: Library;
  shape: TableShapes;
}

export interface Restored {
  games: number;
  analysed: number;
  /** What was there before, unless that was nothing. */
  setAside: Copy | null;
}

export const backupName = (): string => `pawnprint-${today()}.sqlite`;

/** The copy is read through before any of it is given out, so a damaged library never passes for a good backup. */
export function backupOf({ library }: Session): Bytes {
  library.checkIntegrity();
  return library.dump(async (copy) => {
    checkFile(copy);
    const [first, ...others] = await damagedGames(copy);
    if (first) throw new Problem({ code: 'backupWouldBeDamaged', first, others: others.length });
    seal(copy);
  });
}

const isSqlite = (head: Iterable<number>): boolean => String.fromCharCode(...head).startsWith(SQLITE_HEADER);

/** Where SQLite's header has the format and the program. */
const HEADER = { format: 60, program: 68 };
export const SQLITE_HEADER_BYTES = 100;

/** Why a new backup must not take the place of the file that begins so, if it must not. */
export function objectionTo(head: Uint8Array): 'notOlderBackup' | 'newerBackup' | undefined {
  if (head.length === 0) return undefined;
  const view = new DataView(head.buffer, head.byteOffset, head.length);
  const isOurs =
    head.length === SQLITE_HEADER_BYTES && isSqlite(head) && view.getUint32(HEADER.program) === APPLICATION_ID;
  if (!isOurs) return 'notOlderBackup';
  return view.getUint32(HEADER.format) > MIGRATIONS.length ? 'newerBackup' : undefined;
}

const newestShape = async ({ files }: Host): Promise<TableShapes> =>
  whileOpen(new Library(await files.openScratch([])), ({ reader }) => shapeOf(reader));

function requireShape({ reader, path }: Library, shape: TableShapes): void {
  if (!hasShape(reader, shape)) throw new Problem({ code: 'libraryDamaged', path });
}

/** Damaged rows can make any code fail, and a damaged header can forbid writing. */
const isOfTheFile = (error: unknown): boolean =>
  !(error instanceof Problem) || ['libraryDamaged', 'libraryUnwritable', 'gameDamaged'].includes(error.notice.code);

/** In a private copy, before the user's library is touched. */
async function openBackup(host: Host, { name, bytes }: BackupFile, tell: Voice['tell']): Promise<Backup> {
  const [head, whole] = await firstBytes(bytes, SQLITE_HEADER.length);
  if (!isSqlite(head)) throw new Problem({ code: 'notBackup', name });
  const shape = await newestShape(host);
  const database = await host.files.openScratch(whole);
  try {
    const library = new Library(database, undefined, { isBackup: true });
    requireShape(library, shape);
    await (library.wasSealed ? bringUpToDate : checkByReading)(library, tell);
    return { library, shape };
  } catch (error) {
    database.close();
    if (isProblem(error, 'libraryTooNew')) throw new Problem({ code: 'backupTooNew', name });
    throw isOfTheFile(error) ? new Problem({ code: 'backupDamaged', name }) : error;
  }
}

export async function withBackup<T>(
  host: Host,
  file: BackupFile,
  tell: Voice['tell'],
  work: (backup: Backup) => Promise<T>,
): Promise<T> {
  const backup = await openBackup(host, file, tell);
  try {
    // The last moment at which Ctrl-C can be heard.
    await breathe();
    return await work(backup);
  } finally {
    backup.library.close();
  }
}

type Target = Pick<Session, 'host' | 'library'>;

function saveCopy({ host, library }: Target, label: string, shape: TableShapes): void {
  const copy = new Library(host.files.openCopy(label), undefined, { isCopy: true });
  whileOpen(copy, () => fillCopy(library, copy, shape));
}

/** A phone does not take on a desktop's effort and engines. */
function replaceKeepingDevice({ host, library }: Target, backup: Backup): void {
  const kept = host.isSparing ? SETTING_ENTRIES.flatMap(([name, { isOfDevice }]) => (isOfDevice ? name : [])) : [];
  const before = loadSettings(library);
  replaceContent(backup.library, library, backup.shape);
  deleteSettings(library, kept);
  saveSettings(library, Object.fromEntries(kept.map((name) => [name, before[name]])));
}

/** The old content is copied under the same lock as it is replaced, so no program's work falls between the two. */
export async function putInPlace(target: Target, backup: Backup): Promise<Restored> {
  const { host, library } = target;
  const [label, shape] = [newLabel('replaced'), backup.shape];
  try {
    await library.write(() => {
      library.checkIntegrity();
      requireShape(library, shape);
      removeUnfinished(host);
      if (holdsAnything(library, shape)) saveCopy(target, label, shape);
      replaceKeepingDevice(target, backup);
    });
  } catch (error) {
    try {
      host.files.removeCopy(label);
    } catch {
      // Why the restore failed matters more.
    }
    throw error;
  }
  if (host.endsWithPage) library.emptyLog();
  dropOldSummaries({ library, summaries: summariesOf(host, 'own') });
  const { games, analysed } = countGames(library, EVERY_GAME);
  return { games, analysed, setAside: copyCalled(host, label) ?? null };
}

/** For a program that does not have the library open. */
export const restore = (host: Host, voice: Voice, file: BackupFile): Promise<Restored> =>
  withBackup(host, file, voice.tell, (backup) => {
    async function attempt(): Promise<Restored> {
      const library = new Library(host.openDatabase('own'));
      return putInPlace({ host, library }, backup).finally(() => library.close());
    }
    return attempt().catch(async (error: unknown) => {
      if (!isProblem(error, 'libraryDamaged')) throw error;
      const setAside = setAsideAsDamaged(host);
      return { ...(await attempt()), setAside };
    });
  });
