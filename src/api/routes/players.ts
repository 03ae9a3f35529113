import { Hono } from 'hono';
import { z } from 'zod';
import { addPlayer, removeName } from '../../app/roster.ts';
import { playerMenu } from '../../app/status.ts';
import { type Env, json, Name } from '../inputs.ts';

const Names = z.array(Name).max(20).optional();
const NewPlayer = z.strictObject({ name: Name, aliases: Names, lichess: Names, chesscom: Names });

export const playerRoutes = new Hono<Env>()
  .get('/names', async (context) => context.json(await playerMenu(context.var.workspace)))
  .get('/players', async (context) => {
    const { reads, shared } = context.var.workspace;
    const { revision, value } = await reads.overview.get(shared.settings().scale);
    return context.json({ revision, players: value });
  })
  .post('/players/add', json(NewPlayer), async (context) => {
    const { name, ...more } = context.req.valid('json');
    await context.var.workspace.change((session) => addPlayer(session, name, more));
    return context.json({});
  })
  .post('/players/remove', json(z.strictObject({ name: Name })), async (context) => {
    await context.var.workspace.change((session) => removeName(session, context.req.valid('json').name));
    return context.json({});
  });
