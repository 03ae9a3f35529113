import { Hono } from 'hono';
import { z } from 'zod';
import { analyseNow } from '../../app/analyse-now.ts';
import { exportGames } from '../../app/export.ts';
import { fileNameFor } from '../../app/file-name.ts';
import { gameCounts, gameList, removeGames } from '../../app/games.ts';
import { liveLines } from '../../app/live-lines.ts';
import { openGame, tryInGame } from '../../app/review.ts';
import { EFFORTS } from '../../chess/evaluation.ts';
import { GAME_FORMATS } from '../../choices/formats.ts';
import { NEWEST_FIRST, SORTS } from '../../choices/view.ts';
import { PGN_LIMITS } from '../../pgn/limits.ts';
import { download } from '../download.ts';
import { AnyGames, type Env, Flag, GameId, json, query, Uci, Whose, whole } from '../inputs.ts';

const Listing = AnyGames.extend({
  sort: z.enum(SORTS).default('date'),
  ascending: Flag.default(false),
  offset: whole(0).default(0),
  limit: whole(1, 200).default(50),
});
const Export = AnyGames.extend({ format: z.enum(GAME_FORMATS).default('pgn'), id: GameId.optional() });
const Lines = z.strictObject({
  fen: z.string().max(120),
  moves: z.array(Uci).max(PGN_LIMITS.plies),
  effort: z.enum(['glance', 'look']),
});
const FILE_NAMES = { pgn: 'games.pgn', csv: 'games.csv', 'moves-csv': 'moves.csv', json: 'games.json' };

export const gameRoutes = new Hono<Env>()
  .get('/games', query(Listing), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await workspace.view(asked);
    return context.json({ total: gameCounts(workspace, view).games, games: gameList(workspace, view, asked) });
  })
  .get('/game', query(Whose.extend({ id: GameId, everyone: Flag.optional() })), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    return context.json(await openGame(workspace, await workspace.view(asked), asked.id));
  })
  .post('/game/analyse', json(z.strictObject({ id: GameId, effort: z.enum(EFFORTS) })), async (context) => {
    const { id, effort } = context.req.valid('json');
    await analyseNow(context.var.workspace, id, effort);
    return context.json({});
  })
  .post('/game/try', json(z.strictObject({ id: GameId, ply: z.int().min(0), move: Uci })), async (context) => {
    const { id, ply, move } = context.req.valid('json');
    return context.json(await tryInGame(context.var.workspace, id, ply, move));
  })
  .post('/games/delete', json(z.strictObject({ ids: z.array(GameId) })), async (context) => {
    const { ids } = context.req.valid('json');
    return context.json({ deleted: await context.var.workspace.change((session) => removeGames(session, ids)) });
  })
  .get('/export', query(Export), async (context) => {
    const [{ workspace }, { id, format, ...asked }] = [context.var, context.req.valid('query')];
    const whose = await workspace.view(asked);
    const view = id ? { ...whose, player: null, filter: { ids: [id] } } : whose;
    const options = {
      subject: await workspace.subject(whose),
      reasons: format === 'csv' ? undefined : workspace.reasons,
    };
    const [only] = id && format === 'pgn' ? gameList(workspace, view, NEWEST_FIRST) : [];
    const name = only
      ? fileNameFor([only.white, only.black, only.playedAt?.slice(0, 10)].join(' '), 'game', 'pgn')
      : `pawnprint-${FILE_NAMES[format]}`;
    return download(name, exportGames(workspace, view, format, options));
  })
  .post('/lines', json(Lines), async (context) =>
    context.json({ lines: await liveLines(context.var.workspace, context.req.valid('json'), context.req.raw.signal) }),
  );
