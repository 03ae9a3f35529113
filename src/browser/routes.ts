import { Hono } from 'hono';
import { createApi } from '../api/api.ts';
import { downloadBytes } from '../api/download.ts';
import { refuse, WEB_NEXT_STEPS } from '../api/failure.ts';
import { copyRoutes } from '../api/routes/backup.ts';
import type { Host } from '../app/host.ts';
import { backupName } from '../app/library/backup.ts';
import { removeUnfinished, setAsideAsDamaged } from '../app/library/set-aside.ts';
import { Service } from '../app/service.ts';
import type { Voice } from '../app/session.ts';
import { type Code, type NextSteps, type Notice, sayWith } from '../notices/notice.ts';
import { isProblem, noticeOf } from '../problem.ts';
import { browserHost } from './host.ts';
import type { LibraryState, Setup } from './protocol.ts';

const FEWER_ENGINES = 'Try again. If the device is short of memory, choose fewer engines in Settings.';
const UPDATE = 'Go online and reload this page, then take the update that it offers.';

/** What to do about it where there is only a browser. */
const BROWSER_NEXT_STEPS: NextSteps = {
  ...WEB_NEXT_STEPS,
  chesscomWantsContact: () => 'Try again later, or download your games as PGN and add the file.',
  embeddedEngineDidNotStart: () => FEWER_ENGINES,
  engineFailed: () => FEWER_ENGINES,
  modelUnusable: () => UPDATE,
  studyCutShort: () => '',
  libraryTooNew: () => UPDATE,
  backupTooNew: () => UPDATE,
};

const LONG_WORK: readonly Code[] = ['rereading', 'regrading'];

/** Here there is no command line to restore from, so a damaged library must not keep the app shut. */
function startService(host: Host, voice: Voice): Promise<Service> {
  return Service.start(host, voice).catch((error: unknown) => {
    if (!isProblem(error, 'libraryDamaged')) throw error;
    setAsideAsDamaged(host);
    voice.tell({ code: 'damagedSetAside' });
    return Service.start(host, voice);
  });
}

/** A library that does not open, for want of room to upgrade it or of a newer Pawnprint, can still be taken away. */
async function* rescued(host: Host) {
  const database = host.openDatabase('own');
  try {
    yield* database.dump();
  } finally {
    database.close();
  }
}

/** The routes, or if the library does not open, ones that say why. `state` is kept up to date meanwhile. */
export async function openRoutes(setup: Setup, state: LibraryState): Promise<Hono> {
  const say = sayWith(BROWSER_NEXT_STEPS);
  let isOpening = true;
  const tell = (notice: Notice) => {
    if (!LONG_WORK.includes(notice.code)) state.notes = [...new Set([...state.notes, say(notice)])];
    else if (isOpening) state.doing = say(notice);
  };
  const app = new Hono()
    .use((context, next) => {
      context.set('nextSteps', BROWSER_NEXT_STEPS);
      return next();
    })
    .notFound((context) => refuse(context, { code: 'noSuchAddress' }))
    .onError((error, context) => refuse(context, noticeOf(error)));
  try {
    const host = await browserHost(setup);
    state.isKept = host.isKept;
    // No other program has these files.
    removeUnfinished(host);
    const service = await startService(host, { say, tell }).catch((error: unknown) => {
      app.route(
        '/api/own',
        copyRoutes(() => host),
      );
      app.get('/api/own/backup', () => downloadBytes(backupName(), rescued(host)));
      throw error;
    });
    return app.route('/', createApi(service, console.error));
  } catch (error) {
    return app.all('*', (context) => refuse(context, noticeOf(error)));
  } finally {
    [isOpening, state.doing] = [false, null];
  }
}
