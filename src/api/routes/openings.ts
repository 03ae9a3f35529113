import { Hono } from 'hono';
import { z } from 'zod';
import { adviserFor } from '../../app/analysis/checking.ts';
import { leaksIn } from '../../app/openings/leaks.ts';
import { peersAt } from '../../app/openings/peers.ts';
import {
  cachedPreparation,
  checkedPreparation,
  preparationFileName,
  preparationHtml,
} from '../../app/openings/prepare.ts';
import { cachedTree, openingsAt, openingsFileName, openingsPgn } from '../../app/openings/tree.ts';
import { namesLike } from '../../app/players/whose-games.ts';
import { knownPlayers, playerViewOf, readInView } from '../../app/views.ts';
import { download } from '../download.ts';
import { type Env, Name, PlayerGames, query, Step, TypedLine, Whose } from '../inputs.ts';

const Against = PlayerGames.extend({ against: Name });
const OFFERED_NAMES = 12;

export const openingRoutes = new Hono<Env>()
  .get('/openings', query(Step), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await playerViewOf(workspace, asked);
    const { revision, value } = await cachedTree(workspace, view);
    return context.json({ revision, ...(await openingsAt(workspace, view, value, asked.moves)) });
  })
  .get('/openings/peers', query(Whose.extend({ moves: TypedLine })), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    return context.json(await peersAt(workspace, (await playerViewOf(workspace, asked)).player, asked.moves));
  })
  .get('/openings/leaks', query(PlayerGames), async (context) =>
    context.json(await readInView(context.var.workspace, context.req.valid('query'), leaksIn)),
  )
  .get('/openings/pgn', query(Step), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await playerViewOf(workspace, asked);
    const { value } = await cachedTree(workspace, view);
    return download(openingsFileName(view), [openingsPgn(view, value, asked.moves)]);
  })
  .get('/prepare', query(Against), async (context) => {
    const { workspace } = context.var;
    const { revision, value } = await cachedPreparation(workspace, context.req.valid('query'));
    return context.json({ revision, ...value });
  })
  .get('/prepare/report', query(Against), async (context) => {
    const { workspace } = context.var;
    const { value } = await cachedPreparation(workspace, context.req.valid('query'));
    const checked = await checkedPreparation(value, adviserFor(workspace, workspace.reasons));
    return download(preparationFileName(value.opponent), [await preparationHtml(workspace, checked)]);
  })
  .get('/prepare/names', query(z.object({ search: Name.optional() })), async (context) => {
    const { revision, value } = await knownPlayers(context.var.workspace);
    const found = namesLike(value.players, context.req.valid('query').search ?? '').slice(0, OFFERED_NAMES);
    return context.json({ revision, players: found.map(({ name, games }) => ({ name, games })) });
  });
