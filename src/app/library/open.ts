import { hashAddresses } from '../../store/deleted-games.ts';
import { hasBrokenPages } from '../../store/games.ts';
import { Library } from '../../store/library.ts';
import { endUpgrade, idsUnfiled, isUpgrading } from '../../store/upgrade.ts';
import { deriveStale } from '../analysis/analyses.ts';
import type { Host, LibraryName } from '../host.ts';
import { rereadStored } from '../intake/reread.ts';
import { plainSession, type Session, type Voice } from '../session.ts';
import { summariesOf } from '../summaries.ts';
import { followDeletion } from './following.ts';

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
    return plainSession({ ...voice, host, library, summaries: summariesOf(host, name) });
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
