import { Hono } from 'hono';
import { z } from 'zod';
import { backupName, backupOf } from '../../app/backup.ts';
import { copiesOf, readCopy, removeCopy } from '../../app/set-aside.ts';
import { downloadBytes } from '../download.ts';
import { type Env, json, query, Text } from '../inputs.ts';
import { uploaded } from '../uploaded.ts';

const OneCopy = z.object({ label: Text });

const own = ({ var: { workspace } }: { var: Env['Variables'] }) => {
  workspace.requireOwn();
  return workspace;
};

export const backupRoutes = new Hono<Env>()
  .get('/backup', (context) => downloadBytes(backupName(), backupOf(own(context))))
  .post('/restore', query(z.object({ name: Text.default('The file') })), async (context) => {
    const file = { ...context.req.valid('query'), bytes: uploaded(context.req.raw) };
    return context.json(await own(context).shared.restore(file));
  })
  .get('/copies', (context) => context.json({ copies: copiesOf(own(context).host) }))
  .get('/copies/file', query(OneCopy), (context) => {
    const { name, bytes } = readCopy(own(context).host, context.req.valid('query').label);
    return downloadBytes(name, bytes);
  })
  .post('/copies/restore', json(OneCopy), async (context) => {
    const { host, shared } = own(context);
    return context.json(await shared.restore(readCopy(host, context.req.valid('json').label)));
  })
  .post('/copies/remove', json(OneCopy), (context) => {
    removeCopy(own(context).host, context.req.valid('json').label);
    return context.json({});
  });
