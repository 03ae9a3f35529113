import { Hono } from 'hono';
import { z } from 'zod';
import { reportFileName, reportHtml } from '../../app/report.ts';
import { shownMoves } from '../../app/shown-moves.ts';
import { download } from '../download.ts';
import { type Env, MoveRefs, PlayerGames, query } from '../inputs.ts';

export const patternRoutes = new Hono<Env>()
  .get('/patterns', query(PlayerGames), async (context) => {
    const { workspace } = context.var;
    const { revision, value } = await workspace.reads.findings.get(
      await workspace.playerView(context.req.valid('query')),
    );
    return context.json({ revision, report: value.report });
  })
  .get('/grades', query(PlayerGames), async (context) => {
    const { workspace } = context.var;
    const { revision, value } = await workspace.reads.grades.get(
      await workspace.playerView(context.req.valid('query')),
    );
    return context.json({ revision, ...value });
  })
  .get('/moves', query(z.object({ refs: MoveRefs })), (context) =>
    context.json({ moves: shownMoves(context.var.workspace, context.req.valid('query').refs) }),
  )
  .get('/report', query(PlayerGames), async (context) => {
    const { workspace } = context.var;
    const view = await workspace.playerView(context.req.valid('query'));
    return download(reportFileName(view.player.name), [await reportHtml(workspace, view, workspace.reasons)]);
  });
