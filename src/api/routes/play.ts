import { COLORS } from 'chessops/types';
import { Hono } from 'hono';
import { z } from 'zod';
import { keepPlayed, opponentsMove, playersLevel } from '../../app/practice/play.ts';
import { viewOf } from '../../app/views.ts';
import { HIGHEST_LEVEL, LOWEST_LEVEL, USUAL_LEVEL } from '../../human/level.ts';
import { type Env, GameId, json, Line, query, Whose } from '../inputs.ts';

const Game = Line.extend({ level: z.int().min(LOWEST_LEVEL).max(HIGHEST_LEVEL) });
const Played = Game.extend({ color: z.enum(COLORS), hasResigned: z.boolean(), at: z.iso.datetime() });

export const playRoutes = new Hono<Env>()
  .get('/level', query(Whose.extend({ id: GameId.optional() })), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    await workspace.host.model.weights();
    const { player } = await viewOf(workspace, asked);
    return context.json({ level: player ? await playersLevel(workspace, player, asked.id) : USUAL_LEVEL });
  })
  .post('/play/move', json(Game.extend({ seed: z.int() })), async (context) =>
    context.json({ move: await opponentsMove(context.var.workspace, context.req.valid('json')) }),
  )
  .post('/play/keep', query(Whose), json(Played), async (context) => {
    const { workspace } = context.var;
    const { player } = await viewOf(workspace, context.req.valid('query'));
    return context.json({ gameId: await keepPlayed(workspace, player, context.req.valid('json')) });
  });
