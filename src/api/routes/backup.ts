import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Host } from '../../app/host.ts';
import { backupName, backupOf } from '../../app/library/backup.ts';
import { copiesOf, readCopy, removeCopy } from '../../app/library/set-aside.ts';
import { downloadBytes } from '../download.ts';
import { type Env, json, query, Text, uploaded } from '../inputs.ts';

const OneCopy = z.object({ label: Text });

function own({ var: { workspace } }: { var: Env['Variables'] }) {
  workspace.requireOwn();
  return workspace;
}

/** These need no open library. */
export const copyRoutes = (hostOf: (context: Context<Env>) => Host) =>
  new Hono<Env>()
    .get('/copies', (context) => context.json({ copies: copiesOf(hostOf(context)) }))
    .get('/copies/file', query(OneCopy), (context) => {
      const { name, bytes } = readCopy(hostOf(context), context.req.valid('query').label);
      return downloadBytes(name, bytes);
    })
    .post('/copies/remove', json(OneCopy), (context) => {
      removeCopy(hostOf(context), context.req.valid('json').label);
      return context.json({});
    });

export const backupRoutes = copyRoutes((context) => own(context).host)
  .get('/backup', (context) => downloadBytes(backupName(), backupOf(own(context))))
  .post('/restore', query(z.object({ name: Text.default('The file') })), async (context) => {
    const file = { ...context.req.valid('query'), bytes: uploaded(context.req.raw, 'backupTooLarge') };
    return context.json(await own(context).shared.restore(file));
  })
  .post('/copies/restore', json(OneCopy), async (context) => {
    const { host, shared } = own(context);
    return context.json(await shared.restore(readCopy(host, context.req.valid('json').label)));
  });
