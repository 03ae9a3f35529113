import { Hono } from 'hono';
import { z } from 'zod';
import { beginSync, upload } from '../../app/arrivals.ts';
import { Problem } from '../../problem.ts';
import { inputOf } from '../../sources/input.ts';
import { SITES } from '../../sources/site.ts';
import { type Env, Flag, json, MOST_MEGABYTES, Name, query, Text, TypedDate } from '../inputs.ts';

/** The name is only a label for messages. */
const Upload = z.object({ name: Text.default('Pasted text'), useEvals: Flag.optional(), encoding: Text.optional() });
const Sync = z.strictObject({
  account: z.strictObject({ site: z.enum(SITES), user: Text, player: Name.optional() }).optional(),
  since: TypedDate.optional(),
  max: z.int().min(1).optional(),
});

function limited(megabytes: number): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > megabytes * 1e6) throw new Problem({ code: 'tooLarge', megabytes });
      controller.enqueue(chunk);
    },
  });
}

export const intakeRoutes = new Hono<Env>()
  .get('/arrivals', (context) => context.json({ arrivals: context.var.workspace.arrivals }))
  .post('/import', query(Upload), async (context) => {
    const { name, ...options } = context.req.valid('query');
    const input = inputOf(name, context.req.raw.body?.pipeThrough(limited(MOST_MEGABYTES.upload)) ?? '');
    return context.json(await upload(context.var.workspace, input, options));
  })
  .post('/sync', json(Sync), (context) => {
    const { account, ...request } = context.req.valid('json');
    beginSync(context.var.workspace, account, request);
    return context.json({}, 202);
  });
