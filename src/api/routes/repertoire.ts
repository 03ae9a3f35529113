import { COLORS } from 'chessops/types';
import { Hono } from 'hono';
import { z } from 'zod';
import { priceOf, proposeRepertoire, suggestionAt } from '../../app/openings/advice.ts';
import { overviewOf } from '../../app/openings/overview.ts';
import { editRepertoire } from '../../app/openings/repertoire.ts';
import { importRepertoire, repertoireFile } from '../../app/openings/repertoire-files.ts';
import { cachedRecentTree, loadTree } from '../../app/openings/tree.ts';
import { everyPlayer } from '../../app/players/players.ts';
import { playersLevel } from '../../app/practice/play.ts';
import { playerViewOf } from '../../app/views.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import { searchWith } from '../../practice/search.ts';
import { download } from '../download.ts';
import { type Env, json, PlayerGames, query, Step, Text, TypedLine, uploaded, Whose } from '../inputs.ts';

const Color = z.enum(COLORS);
const OneColor = Whose.extend({ color: Color });
const Edit = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['add', 'switch', 'drop', 'clear']), moves: TypedLine }),
  z.strictObject({ action: z.literal('note'), moves: TypedLine, note: z.string() }),
]);

/** They are slow to read, and the next step on the board needs them. */
const UNAFFECTED = [loadTree, everyPlayer, playersLevel];

export const repertoireRoutes = new Hono<Env>()
  .get('/repertoire', query(PlayerGames.extend({ color: Color })), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await playerViewOf(workspace, asked);
    const {
      revision,
      value: { player, isReader },
    } = await cachedRecentTree(workspace, view, asked.color);
    return context.json({ revision, player, isReader, ...(await overviewOf(workspace, view, asked.color)) });
  })
  .get('/repertoire/suggestion', query(Step), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const [view, search] = [await playerViewOf(workspace, asked), searchWith(workspace.liveEngine)];
    return context.json({ suggestion: await suggestionAt(workspace, view, parseTypedLine(asked.moves), search) });
  })
  .get('/repertoire/price', query(z.object({ moves: TypedLine })), async (context) => {
    const [{ workspace }, line] = [context.var, parseTypedLine(context.req.valid('query').moves)];
    return context.json(await priceOf(line, workspace.settings().scale, searchWith(workspace.liveEngine)));
  })
  .get('/repertoire/pgn', query(OneColor), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const { name, text } = repertoireFile(workspace, (await playerViewOf(workspace, asked)).player, [asked.color]);
    return download(name, [text]);
  })
  .post('/repertoire/edit', query(OneColor), json(Edit), async (context) => {
    const [{ workspace }, asked, edit] = [context.var, context.req.valid('query'), context.req.valid('json')];
    const owned = { player: (await playerViewOf(workspace, asked)).player, name: asked.player, color: asked.color };
    await workspace.change((session) => editRepertoire(session, owned, edit.moves, edit), UNAFFECTED);
    return context.json({});
  })
  .post('/repertoire/propose', query(PlayerGames), json(z.strictObject({ moves: TypedLine })), async (context) => {
    const [{ workspace }, asked, { moves }] = [context.var, context.req.valid('query'), context.req.valid('json')];
    const [view, search] = [await playerViewOf(workspace, asked), searchWith(workspace.liveEngine)];
    const proposed = await workspace.change(
      (session) => proposeRepertoire(session, view, { name: asked.player, moves }, search),
      UNAFFECTED,
    );
    return context.json(proposed);
  })
  .post(
    '/repertoire/import',
    query(OneColor.extend({ name: Text.default('The file'), answer: Text.optional() })),
    async (context) => {
      const [{ workspace }, { name, answer, ...asked }] = [context.var, context.req.valid('query')];
      const owned = { player: (await playerViewOf(workspace, asked)).player, name: asked.player, color: asked.color };
      const input = { name, answer, bytes: uploaded(context.req.raw, 'tooLarge') };
      return context.json(
        await workspace.change((session) => importRepertoire(session, owned, [input], {}), UNAFFECTED),
      );
    },
  );
