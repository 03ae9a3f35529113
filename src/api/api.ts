import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { LIBRARY_NAMES } from '../app/host.ts';
import type { Service } from '../app/service.ts';
import { noticeOf, Problem } from '../problem.ts';
import { refuse } from './failure.ts';
import type { Env } from './inputs.ts';
import { backupRoutes } from './routes/backup.ts';
import { coachingRoutes } from './routes/coaching.ts';
import { gameRoutes } from './routes/games.ts';
import { intakeRoutes } from './routes/intake.ts';
import { lessonRoutes } from './routes/lessons.ts';
import { openingRoutes } from './routes/openings.ts';
import { patternRoutes } from './routes/patterns.ts';
import { playRoutes } from './routes/play.ts';
import { playerRoutes } from './routes/players.ts';
import { practiceRoutes } from './routes/practice.ts';
import { repertoireRoutes } from './routes/repertoire.ts';
import { statusRoutes } from './routes/status.ts';

const routes = new Hono<Env>()
  .route('/', statusRoutes)
  .route('/', intakeRoutes)
  .route('/', backupRoutes)
  .route('/', gameRoutes)
  .route('/', patternRoutes)
  .route('/', openingRoutes)
  .route('/', repertoireRoutes)
  .route('/', coachingRoutes)
  .route('/', lessonRoutes)
  .route('/', playerRoutes)
  .route('/', playRoutes)
  .route('/', practiceRoutes);

/** The web app's client is made from this type. */
export type Routes = typeof routes;

/** Answers `/api/own/…` and `/api/sample/…`. `onFault` hears of the errors that are our own bugs. */
export function createApi(service: Service, onFault: (error: Error) => void): Hono<Env> {
  const api = new Hono<Env>();
  for (const name of LIBRARY_NAMES) {
    api.use(`/api/${name}/*`, async (context, next) => {
      // A body is JSON whatever it is labelled, and an upload is known by its bytes.
      if (context.req.method === 'POST') context.req.raw.headers.set('Content-Type', 'application/json');
      context.set('workspace', await service.workspace(name));
      context.header('Cache-Control', 'no-store');
      await next();
    });
    api.route(`/api/${name}`, routes);
  }
  return api.onError((error, context) => {
    if (error instanceof HTTPException) return refuse(context, { code: 'badRequest', faults: [error.message] });
    if (!(error instanceof Problem)) onFault(error);
    return refuse(context, noticeOf(error));
  });
}
