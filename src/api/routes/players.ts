import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { stopRemovedSyncs } from '../../app/intake/background-sync.ts';
import { removeWithGames } from '../../app/intake/own-account.ts';
import { joinPlayers, splitOff, tellApart } from '../../app/players/joining.ts';
import { overviewOf } from '../../app/players/overview.ts';
import { addPlayer, removeName } from '../../app/players/roster.ts';
import type { Session } from '../../app/session.ts';
import { playerMenu } from '../../app/status.ts';
import { type Env, json, Name, query, Whose } from '../inputs.ts';

const Names = z.array(Name).max(20).optional();
const NewPlayer = z.strictObject({
  name: Name,
  aliases: Names,
  lichess: Names,
  chesscom: Names,
  askFirst: z.boolean().optional(),
});
const OnePlayer = z.strictObject({ name: Name });
const TwoPlayers = OnePlayer.extend({ other: Name });

async function changeRoster(context: Context<Env>, work: (session: Session) => Promise<void>) {
  await context.var.workspace.change(work);
  return context.json({});
}

export const playerRoutes = new Hono<Env>()
  .get('/names', query(Whose), async (context) =>
    context.json(await playerMenu(context.var.workspace, context.req.valid('query').player)),
  )
  .get('/players', async (context) => {
    const { workspace } = context.var;
    const { revision, value } = await workspace.cached(overviewOf, workspace.settings().scale);
    return context.json({ revision, players: value });
  })
  .post('/players/add', json(NewPlayer), async (context) => {
    const { name, askFirst, ...more } = context.req.valid('json');
    if (more.lichess?.length || more.chesscom?.length) context.var.workspace.requireOwn();
    return changeRoster(context, (session) => addPlayer(session, name, more, askFirst));
  })
  .post('/players/remove', json(OnePlayer.extend({ games: z.boolean().optional() })), (context) =>
    changeRoster(context, async (session) => {
      const { name, games } = context.req.valid('json');
      await (games ? removeWithGames(context.var.workspace, name) : removeName(session, name));
      stopRemovedSyncs(context.var.workspace);
    }),
  )
  .post('/players/join', json(TwoPlayers), (context) => {
    const { name, other } = context.req.valid('json');
    return changeRoster(context, (session) => joinPlayers(session, name, other));
  })
  .post('/players/apart', json(TwoPlayers), (context) => {
    const { name, other } = context.req.valid('json');
    return changeRoster(context, (session) => tellApart(session, name, other));
  })
  .post('/players/split', json(OnePlayer), (context) =>
    changeRoster(context, (session) => splitOff(session, context.req.valid('json').name)),
  );
