import type { Notice, Say } from '../notices/notice.ts';
import { hashAddresses } from '../store/deleted-games.ts';
import { hasBrokenPages } from '../store/games.ts';
import { Library } from '../store/library.ts';
import { endUpgrade, idsUnfiled, isUpgrading } from '../store/upgrade.ts';
import { deriveStale } from './analyses.ts';
import { followDeletion } from './following.ts';
import type { Host, LibraryName } from './host.ts';
import { rereadStored } from './reread.ts';

/** What a face brings: its words for notices, and a place for those that belong to no result. */
export interface Voice {
  say: Say;
  tell(notice: Notice): void;
}

/** An open library on a host. Faces pass it to use cases and never look inside. */
export interface Session extends Voice {
  host: Host;
  library: Library;
}

async function finishUpgrade(library: Library): Promise<void> {
  // A merge or a deletion may have left cards, stars and sessions pointing at moves that are gone.
  const canFollow = !idsUnfiled(library).some((id) => hasBrokenPages(library, id));
  await library.write(() => {
    hashAddresses(library);
    if (canFollow) followDeletion(library, undefined);
    endUpgrade(library);
  });
}

/** For what an older release stored. */
export async function bringUpToDate(library: Library, tell: Voice['tell']): Promise<void> {
  if (isUpgrading(library)) await library.updating(() => finishUpgrade(library));
  await rereadStored(library, tell);
  const damaged = await deriveStale(library, tell);
  if (damaged > 0) tell({ code: 'analysesSetAside', games: damaged });
}

export async function openSession(host: Host, name: LibraryName, voice: Voice): Promise<Session> {
  const library = new Library(host.openDatabase(name));
  try {
    await bringUpToDate(library, voice.tell);
    return { ...voice, host, library };
  } catch (error) {
    library.close();
    throw error;
  }
}

export const closeSession = ({ library }: Session): void => library.close();

export async function inSession<T>(host: Host, voice: Voice, work: (session: Session) => Promise<T>): Promise<T> {
  const session = await openSession(host, 'own', voice);
  try {
    return await work(session);
  } finally {
    closeSession(session);
  }
}

/** Tells this library from every other, on any machine. */
export const libraryPlace = ({ host, library }: Session): string => `${host.claimant.machine} ${library.path}`;
