import { availableParallelism } from 'node:os';
import { Hono } from 'hono';
import { Settings } from '../../app/settings.ts';
import { countGames } from '../../store/listing.ts';
import type { Actions, Reads } from '../contract.ts';
import { bodyOf } from '../inputs.ts';
import type { Env } from '../workspace.ts';

export const statusRoutes = new Hono<Env>()
  .get('/status', (context) => {
    const { library, analysis, arrivals, shared } = context.var.workspace;
    return context.json({
      revision: library.revision,
      counts: countGames(library),
      analysis: analysis.status,
      isReceiving: arrivals.some((arrival) => arrival.isRunning),
      settings: shared.settings(),
      cores: availableParallelism(),
    } satisfies Reads['status']);
  })
  .post('/settings', async (context) => {
    const { shared } = context.var.workspace;
    shared.changeSettings(await bodyOf(context, Settings.partial()));
    return context.json(shared.settings() satisfies Actions['settings']);
  });
