import { Hono } from 'hono';
import { z } from 'zod';
import { openingsAt, openingsFileName, openingsPgn } from '../../app/openings.ts';
import { preparationFileName, preparationHtml } from '../../app/prepare.ts';
import { namesLike } from '../../app/whose-games.ts';
import { download } from '../download.ts';
import { type Env, Name, PlayerGames, query } from '../inputs.ts';

const Step = PlayerGames.extend({ moves: z.string().max(10_000).default('') });
const Against = PlayerGames.extend({ against: Name });
const OFFERED_NAMES = 12;

export const openingRoutes = new Hono<Env>()
  .get('/openings', query(Step), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await workspace.playerView(asked);
    const { revision, value } = await workspace.reads.repertoire.get(view);
    return context.json({ revision, ...openingsAt(workspace, view, value, asked.moves) });
  })
  .get('/openings/pgn', query(Step), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await workspace.playerView(asked);
    const { value } = await workspace.reads.repertoire.get(view);
    return download(openingsFileName(view), [openingsPgn(view, value, asked.moves)]);
  })
  .get('/prepare', query(Against), async (context) => {
    const { workspace } = context.var;
    const { revision, value } = await workspace.reads.preparation.get(
      await workspace.match(context.req.valid('query')),
    );
    return context.json({ revision, ...value });
  })
  .get('/prepare/report', query(Against), async (context) => {
    const { workspace } = context.var;
    const { value } = await workspace.reads.preparation.get(await workspace.match(context.req.valid('query')));
    return download(preparationFileName(value.opponent), [await preparationHtml(workspace, value)]);
  })
  .get('/prepare/names', query(z.object({ search: Name.optional() })), async (context) => {
    const { revision, value } = await context.var.workspace.company();
    const found = namesLike(value.players, context.req.valid('query').search ?? '').slice(0, OFFERED_NAMES);
    return context.json({ revision, players: found.map(({ name, games }) => ({ name, games })) });
  });
