import { Hono } from 'hono';
import { z } from 'zod';
import { accountsOf } from '../../app/accounts.ts';
import { syncOnOpening } from '../../app/background-sync.ts';
import { pageOfList } from '../../app/coaching.ts';
import { addGoals, removeGoals } from '../../app/goals.ts';
import { deckOf } from '../../app/training.ts';
import { today } from '../../day.ts';
import { type Env, json, PlayerGames, query, Text, Whose, WhoseFigures, whole } from '../inputs.ts';

const Listing = PlayerGames.extend({ id: Text, offset: whole(0).default(0), limit: whole(1, 200).default(24) });
const GoalIds = z.strictObject({ ids: z.array(Text).max(100) });

export const coachingRoutes = new Hono<Env>()
  .get('/home', query(WhoseFigures), async (context) => {
    const { workspace } = context.var;
    const view = await workspace.playerView(context.req.valid('query'));
    const { revision, value } = await workspace.reads.home.get(view);
    // These two change while the library's revision stays.
    const [practice, accounts] = [deckOf(workspace, view, new Date()), accountsOf(workspace, view.player)];
    return context.json({ revision, ...value, practice, accounts });
  })
  .post('/home/sync', query(Whose), json(z.strictObject({ now: z.boolean().optional() })), async (context) => {
    const { workspace } = context.var;
    const { player } = await workspace.playerView(context.req.valid('query'));
    return context.json({ started: await syncOnOpening(workspace, player, context.req.valid('json').now ?? false) });
  })
  .get('/coaching', query(PlayerGames), async (context) => {
    const { workspace } = context.var;
    const { revision, value } = await workspace.reads.coaching.get(
      await workspace.playerView(context.req.valid('query')),
    );
    return context.json({ revision, ...value });
  })
  .get('/list', query(Listing), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await workspace.playerView(asked);
    const { revision, value } = await workspace.list(view, asked.id);
    return context.json({ revision, ...pageOfList(workspace, view, value, asked) });
  })
  .get('/goals', query(WhoseFigures), async (context) => {
    const { workspace } = context.var;
    const { revision, value } = await workspace.reads.goals.get(await workspace.playerView(context.req.valid('query')));
    return context.json({ revision, ...value });
  })
  .post('/goals/add', query(PlayerGames), json(GoalIds), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await workspace.playerView(asked);
    await workspace.change((session) => addGoals(session, view, context.req.valid('json').ids, today(), asked.player));
    return context.json({});
  })
  .post('/goals/remove', query(Whose), json(GoalIds), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await workspace.playerView(asked);
    await workspace.change((session) => removeGoals(session, view, context.req.valid('json').ids, asked.player));
    return context.json({});
  });
