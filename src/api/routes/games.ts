import { COLORS } from 'chessops/types';
import { Hono } from 'hono';
import { z } from 'zod';
import { analyseNow, checkedAdvice, likelyInGame, liveLines, openGame, tryInGame } from '../../app/analysis/review.ts';
import { gamesAsked } from '../../app/coaching/lists.ts';
import { exportGames, leftOutOfExport, noteOnUnchecked } from '../../app/library/export.ts';
import { gameCounts, gameList, removeGames } from '../../app/library/games.ts';
import { subjectInView, viewOf } from '../../app/views.ts';
import type { Workspace } from '../../app/workspace.ts';
import { at } from '../../at.ts';
import { EFFORTS } from '../../chess/evaluation.ts';
import { CHECK_SCOPES, GAME_FORMATS } from '../../choices/formats.ts';
import { NEWEST_FIRST, SORTS } from '../../choices/view.ts';
import { dayOf } from '../../day.ts';
import { fileNameFor } from '../../export/file-name.ts';
import { HIGHEST_LEVEL, LOWEST_LEVEL } from '../../human/level.ts';
import { Problem } from '../../problem.ts';
import { download } from '../download.ts';
import { AnyGames, type Env, Flag, GameId, json, Line, query, Text, Uci, Whose, whole } from '../inputs.ts';

const WhichGames = AnyGames.extend({ list: Text.optional() });
const GameIds = z.strictObject({ ids: z.array(GameId) });
const Listing = WhichGames.extend({
  sort: z.enum(SORTS).default('date'),
  ascending: Flag.default(false),
  offset: whole(0).default(0),
  limit: whole(1, 200).default(50),
});
const Export = WhichGames.extend({
  format: z.enum(GAME_FORMATS).default('pgn'),
  check: z.enum(CHECK_SCOPES).optional(),
});
const OneError = z.strictObject({ id: GameId, ply: z.int().min(0), reader: z.enum(COLORS).nullable().default(null) });
const Lines = Line.extend({ effort: z.enum(['glance', 'look']) });
const FILE_NAMES = { pgn: 'games.pgn', csv: 'games.csv', 'moves-csv': 'moves.csv', json: 'games.json' };

/** With `ids`, those games, whatever the filters. One game by itself is checked first. */
async function exported(workspace: Workspace, { format, check, ...asked }: z.output<typeof Export>, ids?: string[]) {
  const whose = ids ? await viewOf(workspace, asked) : (await gamesAsked(workspace, asked)).view;
  const view = ids ? { ...whose, player: null, filter: { ids } } : whose;
  const { notes, isEmpty } = await leftOutOfExport(workspace, view, format);
  // A script may read an empty export of a filter, but games that were picked give their file or a refusal.
  if (isEmpty && ids) throw new Problem(at(notes, 0));
  const options = {
    subject: await subjectInView(workspace, whose),
    reasons: format === 'csv' ? undefined : workspace.reasons,
    check: check ?? (ids?.length === 1 ? 'all' : 'none'),
  };
  if (options.reasons && options.check === 'none') notes.push(...(await noteOnUnchecked(workspace, view)));
  const [only] = ids?.length === 1 && format === 'pgn' ? gameList(workspace, view, NEWEST_FIRST) : [];
  const name = only
    ? fileNameFor([only.white, only.black, dayOf(only.playedAt ?? '')].join(' '), 'game', 'pgn')
    : `pawnprint-${FILE_NAMES[format]}`;
  const pieces = workspace.exporting((onProgress) => exportGames(workspace, view, format, { ...options, onProgress }));
  return download(name, pieces, notes.map(workspace.say));
}

export const gameRoutes = new Hono<Env>()
  .get('/games', query(Listing), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const { view, title } = await gamesAsked(workspace, asked);
    return context.json({ title, total: gameCounts(workspace, view).games, games: gameList(workspace, view, asked) });
  })
  .get('/game', query(Whose.extend({ id: GameId, everyone: Flag.optional() })), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    return context.json(await openGame(workspace, await viewOf(workspace, asked), asked.id));
  })
  .post('/game/analyse', json(z.strictObject({ id: GameId, effort: z.enum(EFFORTS) })), async (context) => {
    const { id, effort } = context.req.valid('json');
    await analyseNow(context.var.workspace, id, effort);
    return context.json({});
  })
  .post('/game/check', json(OneError), async (context) =>
    context.json(await checkedAdvice(context.var.workspace, context.req.valid('json'), context.req.raw.signal)),
  )
  .post('/game/try', json(z.strictObject({ id: GameId, ply: z.int().min(0), move: Uci })), async (context) => {
    const { id, ply, move } = context.req.valid('json');
    return context.json(await tryInGame(context.var.workspace, id, ply, move));
  })
  .get(
    '/game/likely',
    query(z.object({ id: GameId, ply: whole(0), level: whole(LOWEST_LEVEL, HIGHEST_LEVEL) })),
    async (context) => context.json(await likelyInGame(context.var.workspace, context.req.valid('query'))),
  )
  .post('/games/delete', json(GameIds), async (context) => {
    const { ids } = context.req.valid('json');
    return context.json({ deleted: await context.var.workspace.change((session) => removeGames(session, ids)) });
  })
  .get('/export', query(Export.extend({ id: GameId.optional() })), async (context) => {
    const { id, ...asked } = context.req.valid('query');
    return exported(context.var.workspace, asked, id === undefined ? undefined : [id]);
  })
  // A thousand ids are too long for an address.
  .post('/export', query(Export), json(GameIds), async (context) =>
    exported(context.var.workspace, context.req.valid('query'), context.req.valid('json').ids),
  )
  .post('/lines', json(Lines), async (context) =>
    context.json({ lines: await liveLines(context.var.workspace, context.req.valid('json'), context.req.raw.signal) }),
  );
