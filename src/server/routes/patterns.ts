import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { reportFileName } from '../../app/report.ts';
import { shownMoves } from '../../app/shown-moves.ts';
import type { Reads } from '../contract.ts';
import { download } from '../download.ts';
import { Filter, MoveRefs, playerNameOf, queryOf } from '../inputs.ts';
import type { Env } from '../workspace.ts';

/** Whose games, which of them, and on what scale. */
export async function subjectOf(context: Context<Env>) {
  const { workspace } = context.var;
  const filter = queryOf(context, Filter);
  return { player: await workspace.player(playerNameOf(context)), filter, scale: workspace.shared.settings().scale };
}

export const patternRoutes = new Hono<Env>()
  .get('/patterns', async (context) => {
    const { revision, value } = await context.var.workspace.reader.recent('patterns', await subjectOf(context));
    return context.json({ revision, report: value.report } satisfies Reads['patterns']);
  })
  .get('/moves', (context) => {
    const { refs } = queryOf(context, z.object({ refs: MoveRefs }));
    const moves = [...shownMoves(context.var.workspace.library, refs)].map(({ shown }) => shown);
    return context.json({ moves } satisfies Reads['moves']);
  })
  .get('/report', async (context) => {
    const subject = await subjectOf(context);
    const { value } = await context.var.workspace.reader.fresh('report', subject);
    return download(reportFileName(subject.player.name), [value]);
  });
