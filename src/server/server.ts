import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer, type ServerType } from '@hono/node-server';
import { Hono } from 'hono';
import { openLibrary } from '../app/library.ts';
import { importSample, sampleFolder } from '../app/sample.ts';
import { settingsOf } from '../app/settings.ts';
import { EnginePool } from '../engine/pool.ts';
import type { EngineOptions } from '../engine/program.ts';
import { codeOf, messageOf, Problem } from '../problem.ts';
import { saveSettings } from '../store/settings.ts';
import { limitBodies, ownPagesOnly, refuse, securityHeaders } from './guards.ts';
import { pages } from './pages.ts';
import { gameRoutes } from './routes/games.ts';
import { intakeRoutes } from './routes/intake.ts';
import { patternRoutes } from './routes/patterns.ts';
import { playerRoutes } from './routes/players.ts';
import { statusRoutes } from './routes/status.ts';
import { trainingRoutes } from './routes/training.ts';
import { type Env, type Shared, Workspace } from './workspace.ts';

export interface ServerOptions {
  folder: string;
  /** Without one, the usual port or the next free one. */
  port?: number;
  engine: EngineOptions;
  onFault: (message: string) => void;
}

const USUAL_PORT = 7296;
const PORTS_TRIED = 20;

async function listen(server: ServerType, wanted: number | undefined): Promise<number> {
  for (let port = wanted ?? USUAL_PORT; ; port++) {
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const isBusy = codeOf(error) === 'EADDRINUSE';
      if (isBusy && wanted === undefined && port < USUAL_PORT + PORTS_TRIED) continue;
      const cause = isBusy
        ? `Port ${port} is in use, perhaps by another Pawnprint.`
        : `Port ${port} cannot be used: ${messageOf(error)}.`;
      throw new Problem('input', cause, 'Choose another with --port, or --port 0 for any free one.');
    }
  }
}

export async function startServer({ folder, port: wanted, engine, onFault }: ServerOptions) {
  const library = openLibrary(folder);
  const workspaces: Workspace[] = [];
  const shared: Shared = {
    engine,
    live: new EnginePool({ ...engine, workers: 1 }),
    settings: () => settingsOf(library),
    changeSettings(changes) {
      saveSettings(library, changes);
      if (!['effort', 'workers', 'paused'].some((key) => key in changes)) return;
      for (const { analysis } of workspaces) analysis.restart();
    },
  };
  const own = new Workspace(library, shared, false);
  workspaces.push(own);
  let opening: Promise<Workspace> | undefined;
  const sample = () => {
    opening ??= (async () => {
      const games = openLibrary(sampleFolder(folder));
      await importSample(games);
      const workspace = new Workspace(games, shared, true);
      workspaces.push(workspace);
      return workspace;
    })();
    return opening;
  };
  const close = () => {
    shared.live.close();
    for (const workspace of workspaces) workspace.close();
  };

  let port = 0;
  const app = new Hono<Env>().use(
    securityHeaders,
    ownPagesOnly(() => port),
    limitBodies,
  );
  for (const [name, workspace] of Object.entries({ own: async () => own, sample })) {
    app.use(`/api/${name}/*`, async (context, next) => {
      context.set('workspace', await workspace());
      context.header('Cache-Control', 'no-store');
      await next();
    });
    for (const routes of [statusRoutes, intakeRoutes, gameRoutes, patternRoutes, playerRoutes, trainingRoutes]) {
      app.route(`/api/${name}`, routes);
    }
  }
  app.notFound((context) => refuse(context, 404, 'There is no such address.', 'Go to the start page.'));
  app.onError((error, context) => {
    if (error instanceof Problem) {
      return refuse(
        context,
        error.kind === 'notFound' ? 404 : error.kind === 'input' ? 400 : 500,
        error.message,
        error.nextStep,
      );
    }
    onFault(error.stack ?? error.message);
    return refuse(context, 500, `Something went wrong: ${error.message}.`, 'Try again. The terminal has the details.');
  });
  try {
    app.route('/', pages());
    port = await listen(createAdaptorServer({ fetch: app.fetch, serverOptions: { requestTimeout: 0 } }), wanted);
  } catch (error) {
    close();
    throw error;
  }
  return { url: `http://127.0.0.1:${port}/`, own, sample, close };
}
