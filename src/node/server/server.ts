import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { createAdaptorServer, type ServerType } from '@hono/node-server';
import { createBirpc } from 'birpc';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { createApi } from '../../api/api.ts';
import { refuse, WEB_NEXT_STEPS } from '../../api/failure.ts';
import type { Host } from '../../app/host.ts';
import { type RunJob, remoteJobs } from '../../app/jobs.ts';
import { Service } from '../../app/service.ts';
import { type Notice, sayWith } from '../../notices/notice.ts';
import { codeOf, messageOf, Problem } from '../../problem.ts';
import { packageFile } from '../package-file.ts';
import { limitBodies, ownPagesOnly, securityHeaders } from './guards.ts';
import { chosenSecret, keptSecret, secretGuard } from './secret.ts';

const BUILT = fileURLToPath(packageFile('dist/web'));

/** The built web app, from memory. No request ever becomes a path on disk. */
function pages(): Hono {
  if (!existsSync(join(BUILT, 'index.html'))) throw new Problem({ code: 'webAppMissing' });
  const index = readFileSync(join(BUILT, 'index.html'), 'utf8');
  const names = readdirSync(join(BUILT, 'assets'));
  const assets = new Map(names.map((name) => [name, new Uint8Array(readFileSync(join(BUILT, 'assets', name)))]));
  return new Hono()
    .get('/assets/*', (context) => {
      const name = context.req.path.slice('/assets/'.length);
      const bytes = assets.get(name);
      const headers = {
        'Content-Type': getMimeType(name) ?? 'text/plain',
        'Cache-Control': 'max-age=31536000, immutable',
      };
      return bytes ? context.body(bytes, 200, headers) : context.notFound();
    })
    .get('*', (context) =>
      context.req.path.startsWith('/api/')
        ? context.notFound()
        : context.html(index, 200, { 'Cache-Control': 'no-cache' }),
    );
}

const NO_TIMEOUT = -1;

function startThread() {
  const thread = new Worker(packageFile('dist/lib/job-thread.js'));
  const remote = createBirpc<{ runJob: RunJob }>(
    {},
    {
      post: (message) => thread.postMessage(message),
      on: (listener) => thread.on('message', listener),
      timeout: NO_TIMEOUT,
    },
  );
  thread.on('error', (error) => remote.$close(error)).unref();
  return remote;
}

const jobsInThread = (): RunJob => remoteJobs(startThread);

export interface ServerOptions {
  /** Without one, the usual port or the next free one. */
  port?: number;
  /** Without one, the secret that is kept in `folder`. */
  token?: string;
  folder: string;
  onNotice(notice: Notice): void;
  onFault(error: Error): void;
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
      throw new Problem(
        isBusy ? { code: 'portInUse', port } : { code: 'portUnusable', port, detail: messageOf(error) },
      );
    }
  }
}

export async function startServer(host: Host, { port: wanted, token, folder, onNotice, onFault }: ServerOptions) {
  const chosen = chosenSecret(token);
  const voice = { say: sayWith(WEB_NEXT_STEPS), tell: onNotice };
  const service = await Service.start({ ...host, runJob: jobsInThread() }, voice);
  try {
    const secret = chosen ?? keptSecret(folder, onNotice);
    let port = 0;
    const app = new Hono()
      .use(
        securityHeaders,
        ownPagesOnly(() => port),
      )
      .route('/', secretGuard(secret))
      .use(limitBodies)
      .route('/', createApi(service, onFault))
      .route('/', pages())
      .notFound((context) => refuse(context, { code: 'noSuchAddress' }));
    port = await listen(createAdaptorServer({ fetch: app.fetch, serverOptions: { requestTimeout: 0 } }), wanted);
    if (wanted === undefined && port !== USUAL_PORT) onNotice({ code: 'usualPortTaken', port: USUAL_PORT });
    return { url: `http://127.0.0.1:${port}/`, secret, service };
  } catch (error) {
    service.close();
    throw error;
  }
}
