import { Hono } from 'hono';
import { z } from 'zod';
import { addGoals, goalsOf, removeGoals } from '../../app/coaching/goals.ts';
import { homeOf } from '../../app/coaching/home.ts';
import { openList, pageOfList } from '../../app/coaching/lists.ts';
import { coachingFor } from '../../app/coaching/patterns.ts';
import { errorsToOutgrow, profileFor } from '../../app/coaching/profile.ts';
import { accountsOf } from '../../app/intake/accounts.ts';
import { syncOnOpening } from '../../app/intake/background-sync.ts';
import { playerViewOf, readInView } from '../../app/views.ts';
import { today } from '../../day.ts';
import { type Env, json, PlayerGames, query, Text, Whose, WhoseFigures, whole } from '../inputs.ts';

const Listing = PlayerGames.extend({ id: Text, offset: whole(0).default(0), limit: whole(1, 200).default(24) });
const GoalIds = z.strictObject({ ids: z.array(Text).max(100) });

export const coachingRoutes = new Hono<Env>()
  .get('/home', query(WhoseFigures), async (context) => {
    const { workspace } = context.var;
    const view = await playerViewOf(workspace, context.req.valid('query'));
    const { revision, value } = await workspace.cached(homeOf, view);
    // The accounts change while the library's revision stays.
    return context.json({ revision, ...value, accounts: accountsOf(workspace, view.player) });
  })
  .post('/home/sync', query(Whose), json(z.strictObject({ now: z.boolean().optional() })), async (context) => {
    const { workspace } = context.var;
    const { player } = await playerViewOf(workspace, context.req.valid('query'));
    return context.json({ started: await syncOnOpening(workspace, player, context.req.valid('json').now ?? false) });
  })
  .get('/coaching', query(PlayerGames), async (context) =>
    context.json(await readInView(context.var.workspace, context.req.valid('query'), coachingFor)),
  )
  .get('/profile', query(PlayerGames), async (context) =>
    context.json(await readInView(context.var.workspace, context.req.valid('query'), profileFor)),
  )
  .get('/profile/errors', query(PlayerGames), async (context) =>
    context.json(await readInView(context.var.workspace, context.req.valid('query'), errorsToOutgrow)),
  )
  .get('/list', query(Listing), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await playerViewOf(workspace, asked);
    const { revision, value } = await openList(workspace, view, asked.id);
    return context.json({ revision, ...pageOfList(workspace, view, value, asked) });
  })
  .get('/goals', query(WhoseFigures), async (context) =>
    context.json(await readInView(context.var.workspace, context.req.valid('query'), goalsOf)),
  )
  .post('/goals/add', query(PlayerGames), json(GoalIds), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await playerViewOf(workspace, asked);
    await workspace.change((session) => addGoals(session, view, context.req.valid('json').ids, today(), asked.player));
    return context.json({});
  })
  .post('/goals/remove', query(Whose), json(GoalIds), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await playerViewOf(workspace, asked);
    await workspace.change((session) => removeGoals(session, view, context.req.valid('json').ids, asked.player));
    return context.json({});
  });
