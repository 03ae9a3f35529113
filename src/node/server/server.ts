import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer, type ServerType } from '@hono/node-server';
import { Hono } from 'hono';
import { createApi } from '../../api/api.ts';
import { refuse } from '../../api/failure.ts';
import { WEB_NEXT_STEPS } from '../../api/next-steps.ts';
import type { Host } from '../../app/host.ts';
import { Service } from '../../app/service.ts';
import { type Notice, sayWith } from '../../notices/notice.ts';
import { codeOf, messageOf, Problem } from '../../problem.ts';
import { limitBodies, ownPagesOnly, securityHeaders } from './guards.ts';
import { jobsInThread } from './jobs.ts';
import { pages } from './pages.ts';
import { chosenSecret, keptSecret, secretGuard } from './secret.ts';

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
