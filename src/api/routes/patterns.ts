import { Hono } from 'hono';
import { findPatterns, gradesFor } from '../../app/coaching/patterns.ts';
import { reportFileName, reportHtml } from '../../app/coaching/report.ts';
import { playerViewOf, readInView } from '../../app/views.ts';
import { download } from '../download.ts';
import { type Env, PlayerGames, query } from '../inputs.ts';

export const patternRoutes = new Hono<Env>()
  .get('/patterns', query(PlayerGames), async (context) => {
    const { workspace } = context.var;
    const { revision, value } = await workspace.cached(
      findPatterns,
      await playerViewOf(workspace, context.req.valid('query')),
    );
    return context.json({ revision, report: value });
  })
  .get('/grades', query(PlayerGames), async (context) =>
    context.json(await readInView(context.var.workspace, context.req.valid('query'), gradesFor)),
  )
  .get('/report', query(PlayerGames), async (context) => {
    const { workspace } = context.var;
    const view = await playerViewOf(workspace, context.req.valid('query'));
    return download(reportFileName(view.player.name), [await reportHtml(workspace, view, workspace.reasons)]);
  });
