import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { analyseWaiting } from '../../app/analyse.ts';
import { exportGames } from '../../app/export.ts';
import { GAME_FORMATS } from '../../app/formats.ts';
import { liveLines } from '../../app/live-lines.ts';
import { at } from '../../at.ts';
import { EFFORTS } from '../../chess/evaluation.ts';
import { startLocalAnalyst } from '../../engine/local-analyst.ts';
import { reviewGame } from '../../explain/review.ts';
import { PGN_LIMITS } from '../../pgn/limits.ts';
import { Problem } from '../../problem.ts';
import { loadAnalysis } from '../../store/analyses.ts';
import { deleteGames, loadGame } from '../../store/games.ts';
import { countGames, listGames, SORTS } from '../../store/listing.ts';
import type { Actions, Reads } from '../contract.ts';
import { download } from '../download.ts';
import { bodyOf, Filter, Flag, GameId, playerNameOf, queryOf, Uci, whole } from '../inputs.ts';
import type { Env } from '../workspace.ts';

const Page = z.object({
  sort: z.enum(SORTS).optional(),
  ascending: Flag.optional(),
  offset: whole(0).optional(),
  limit: whole(1, 200).default(50),
  everyone: Flag.optional(),
});
const Lines = z.strictObject({
  fen: z.string().max(120),
  moves: z.array(Uci).max(PGN_LIMITS.plies),
  effort: z.enum(['glance', 'look']),
});
const FILE_NAMES = { pgn: 'games.pgn', csv: 'games.csv', 'moves-csv': 'moves.csv', json: 'games.json' };

const keysOf = (context: Context<Env>) =>
  queryOf(context, Page).everyone ? undefined : context.var.workspace.keys(playerNameOf(context));

export const gameRoutes = new Hono<Env>()
  .get('/games', async (context) => {
    const { library, shared } = context.var.workspace;
    const selection = { ...queryOf(context, Filter), keys: await keysOf(context) };
    const games = listGames(library, selection, { ...queryOf(context, Page), scale: shared.settings().scale });
    return context.json({ total: countGames(library, selection).games, games } satisfies Reads['games']);
  })
  .get('/game', async (context) => {
    const { library, shared } = context.var.workspace;
    const { id } = queryOf(context, z.object({ id: GameId }));
    const [keys, { scale }] = [await keysOf(context), shared.settings()];
    const game = loadGame(library, id);
    const analysis = loadAnalysis(library, game);
    const [own] = listGames(library, { ids: [id], keys }, { scale });
    const summary = own ?? at(listGames(library, { ids: [id] }, { scale }), 0);
    return context.json({
      summary,
      review: analysis ? reviewGame(game, analysis, scale) : null,
    } satisfies Reads['game']);
  })
  .post('/game/analyse', async (context) => {
    const { workspace } = context.var;
    const { id, effort } = await bodyOf(context, z.strictObject({ id: GameId, effort: z.enum(EFFORTS) }));
    loadGame(workspace.library, id);
    const startAnalyst = () => startLocalAnalyst({ ...workspace.shared.engine, workers: 1 });
    const { failed } = await workspace.inTurn(effort, () =>
      analyseWaiting(workspace.library, { effort, startAnalyst, redo: true, selection: { ids: [id] } }),
    );
    if (failed[0]) throw new Problem('engine', failed[0].reason, 'Try again, or run `pawnprint doctor`.');
    return context.json({});
  })
  .post('/games/delete', async (context) => {
    const { library, reader } = context.var.workspace;
    const { ids } = await bodyOf(context, z.strictObject({ ids: z.array(GameId) }));
    reader.forget();
    return context.json({ deleted: deleteGames(library, ids) } satisfies Actions['games/delete']);
  })
  .get('/export', async (context) => {
    const { library, shared } = context.var.workspace;
    const { format, id } = queryOf(
      context,
      z.object({ format: z.enum(GAME_FORMATS).default('pgn'), id: GameId.optional() }),
    );
    const selection = id ? { ids: [id] } : { ...queryOf(context, Filter), keys: await keysOf(context) };
    return download(
      `pawnprint-${FILE_NAMES[format]}`,
      exportGames(library, selection, format, shared.settings().scale),
    );
  })
  .post('/lines', async (context) => {
    const lines = await liveLines(
      context.var.workspace.shared.live,
      await bodyOf(context, Lines),
      context.req.raw.signal,
    );
    return context.json({ lines } satisfies Actions['lines']);
  });
