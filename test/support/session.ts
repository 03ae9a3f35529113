import { readFileSync, writeFileSync } from 'node:fs';
import { localAnalyst } from '../../src/app/analysis/scheduler.ts';
import { storeGame } from '../../src/app/intake/import.ts';
import { openSession } from '../../src/app/library/open.ts';
import { EVERY_GAME, NEWEST_FIRST } from '../../src/choices/view.ts';
import { libraryPath, openDatabaseIn } from '../../src/node/database.ts';
import { processEngines } from '../../src/node/engine-process.ts';
import { nodeHost } from '../../src/node/host.ts';
import { sayWith } from '../../src/notices/notice.ts';
import { once } from '../../src/once.ts';
import { loadGame } from '../../src/store/games.ts';
import { Library } from '../../src/store/library.ts';
import { countGames, listGames } from '../../src/store/listing.ts';
import { sharedEngine } from './engine.ts';
import { gamesOf } from './games.ts';
import { newFolder, SAFE } from './program.ts';

export const EVERYONE = { ...EVERY_GAME, scale: 'centipawn' };

export const hostIn = (data, env) => ({ ...nodeHost({ data }, { ...SAFE, ...env }), ...sharedEngine });

const emptyLibrary = once(() => {
  const library = libraryIn(newFolder());
  library.close();
  return readFileSync(library.path);
});

/** A copy costs far less than the migrations. */
export function folderWithLibrary() {
  const folder = newFolder();
  writeFileSync(libraryPath(folder), emptyLibrary(), { mode: 0o600 });
  return folder;
}

/** A session in this process. `told` gathers the notices that belong to no result. */
export async function sessionIn(folder = folderWithLibrary(), env = {}) {
  const told = [];
  const voice = { say: sayWith({}), tell: (notice) => told.push(notice) };
  return { ...(await openSession(hostIn(folder, env), 'own', voice)), folder, told };
}

export async function sessionWith(pgn, options) {
  const session = await sessionIn();
  await session.library.write(() => gamesOf(pgn).map((game) => storeGame(session.library, game, options)));
  return session;
}

/** A library that another program can open, without the cost of starting one to make it. */
export async function folderWith(games) {
  const { library, folder } = await sessionIn();
  await library.write(() => games.map((game) => storeGame(library, game)));
  library.close();
  return folder;
}

export const libraryIn = (folder, migrations) => new Library(openDatabaseIn(folder), migrations);
export const countsIn = (library) => countGames(library, EVERY_GAME);
export const gamesListed = (library) => listGames(library, EVERYONE, NEWEST_FIRST);
export const newestGame = (library) => loadGame(library, gamesListed(library)[0].id);

/** With engines of its own. */
export const embeddedAnalyst = (workers) => localAnalyst(processEngines({}), { workers })(1);
