import { Hono } from 'hono';
import { z } from 'zod';
import { beginSync } from '../../app/intake/background-sync.ts';
import { keepMistyped } from '../../app/intake/own-account.ts';
import { keepBoth, mergePair, pairsOf } from '../../app/intake/pairs.ts';
import { openAddress, upload } from '../../app/intake/upload.ts';
import { SITES } from '../../chess/site.ts';
import { type Env, Flag, GameId, json, Name, query, Text, TypedDate, uploaded } from '../inputs.ts';

/** The name is only a label for messages. */
const Upload = z.object({
  name: Text.default('Pasted text'),
  useEvals: Flag.optional(),
  encoding: Text.optional(),
  answer: Text.optional(),
});
const Sync = z.strictObject({
  account: z
    .strictObject({ site: z.enum(SITES), user: Text, player: Name.optional(), isOwn: z.boolean().optional() })
    .optional(),
  since: TypedDate.optional(),
  max: z.int().min(1).optional(),
  all: z.boolean().optional(),
  deleted: z.boolean().optional(),
  askFirst: z.boolean().optional(),
});
const TwoGames = z.strictObject({ id: GameId, other: GameId });
const PAIRS_SHOWN = 20;

export const intakeRoutes = new Hono<Env>()
  .get('/arrivals', (context) => context.json({ arrivals: context.var.workspace.arrivals.all }))
  .post('/import', query(Upload), async (context) => {
    const { name, answer, ...options } = context.req.valid('query');
    const input = { name, answer, bytes: uploaded(context.req.raw, 'tooLarge') };
    return context.json(await upload(context.var.workspace, input, options));
  })
  .post('/import/address', json(z.strictObject({ address: Text })), async (context) =>
    context.json(await openAddress(context.var.workspace, context.req.valid('json').address)),
  )
  .post('/sync', json(Sync), async (context) => {
    const { account, ...request } = context.req.valid('json');
    await beginSync(context.var.workspace, account, request);
    return context.json({}, 202);
  })
  .post('/sync/stop', json(z.strictObject({ id: z.int().optional() })), async (context) =>
    context.json({ stopped: await context.var.workspace.arrivals.stop(context.req.valid('json').id) }),
  )
  .post('/sync/keep', json(z.strictObject({})), (context) => {
    keepMistyped(context.var.workspace);
    return context.json({});
  })
  .get('/duplicates', (context) => context.json(pairsOf(context.var.workspace, PAIRS_SHOWN)))
  .post('/duplicates/merge', json(TwoGames), async (context) => {
    const { id, other } = context.req.valid('json');
    await context.var.workspace.change((session) => mergePair(session, id, other));
    return context.json({});
  })
  .post('/duplicates/keep', json(TwoGames), async (context) => {
    const { id, other } = context.req.valid('json');
    await keepBoth(context.var.workspace, id, other);
    return context.json({});
  });
