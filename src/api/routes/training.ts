import { Hono } from 'hono';
import { z } from 'zod';
import { practiceSet, practiceView } from '../../app/practice-sets.ts';
import { studyPgn } from '../../app/study.ts';
import { deckOf, nextCard, recordAttempt, tryCard } from '../../app/training.ts';
import { ATTEMPTS } from '../../training/schedule.ts';
import { download } from '../download.ts';
import { type Env, GameId, json, MoveRefs, PlayerGames, query, Text, Uci, Whose } from '../inputs.ts';

const WhoseCards = Whose.extend({ game: GameId.optional() });
const WhichErrors = PlayerGames.extend({ game: GameId.optional(), refs: MoveRefs.optional(), list: Text.optional() });
const Attempt = z.strictObject({ id: Text, attempt: z.enum(ATTEMPTS) });

export const trainingRoutes = new Hono<Env>()
  .get('/train/deck', query(WhoseCards), async (context) => {
    const { workspace } = context.var;
    return context.json(deckOf(workspace, await practiceView(workspace, context.req.valid('query')), new Date()));
  })
  .get('/train/study', query(WhichErrors), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await practiceView(workspace, asked);
    const { candidates, onlyThese } = await practiceSet(workspace, view, asked);
    const most = onlyThese ? candidates.length : undefined;
    return download('pawnprint-study.pgn', [await studyPgn(workspace, view, candidates, workspace.reasons, most)]);
  })
  .post('/train/next', query(WhichErrors), json(z.strictObject({ seen: z.array(Text) })), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await practiceView(workspace, asked);
    const request = { ...(await practiceSet(workspace, view, asked)), ...context.req.valid('json') };
    return context.json({ card: await nextCard(workspace, view, request, new Date()) });
  })
  .post('/train/try', query(WhoseCards), json(z.strictObject({ id: Text, move: Uci })), async (context) => {
    const [{ workspace }, { id, move }] = [context.var, context.req.valid('json')];
    return context.json(await tryCard(workspace, await practiceView(workspace, context.req.valid('query')), id, move));
  })
  .post('/train/attempt', query(WhoseCards), json(Attempt), async (context) => {
    const [{ workspace }, { id, attempt }] = [context.var, context.req.valid('json')];
    const view = await practiceView(workspace, context.req.valid('query'));
    await recordAttempt(workspace, view, id, attempt, new Date());
    return context.json(deckOf(workspace, view, new Date()));
  });
