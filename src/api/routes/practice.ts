import { Hono } from 'hono';
import { z } from 'zod';
import { lessonWithId } from '../../app/lessons.ts';
import {
  judgeInSitting,
  keepAnswer,
  practiceRecord,
  progressToday,
  readyCards,
  startSitting,
} from '../../app/practice.ts';
import { sittingView } from '../../app/practice-sets.ts';
import { deckOf } from '../../app/training.ts';
import { PGN_LIMITS } from '../../pgn/limits.ts';
import { OUTCOMES } from '../../training/attempt.ts';
import { ASKS } from '../../training/drill.ts';
import { LONGEST_SITTING, USUAL_LENGTH } from '../../training/sitting.ts';
import { THEME_NAMES } from '../../training/themes.ts';
import { type Env, GameId, json, MoveRefs, PlayerGames, query, Text, Uci, WhoseFigures, whole } from '../inputs.ts';

const Scope = PlayerGames.extend({
  theme: z.enum(THEME_NAMES).optional(),
  game: GameId.optional(),
  refs: MoveRefs.optional(),
  list: Text.optional(),
  lesson: whole(1).optional(),
  length: whole(1, LONGEST_SITTING).optional(),
});
const Day = z.iso.date();
const Moves = z.array(Uci).max(PGN_LIMITS.plies);
const CardRef = z.strictObject({ sitting: Text, index: z.int().min(0) });
const Try = CardRef.extend({
  step: z.object({ fen: z.string().max(120), moves: Moves, ask: z.enum(ASKS), answers: Moves }),
  move: Uci,
});
const Answer = CardRef.extend({
  outcome: z.enum(OUTCOMES),
  tries: Moves,
  at: z.iso.datetime({ precision: 3 }),
  day: Day,
});

export const practiceRoutes = new Hono<Env>()
  .post(
    '/practice/start',
    query(Scope),
    json(z.strictObject({ day: Day, after: Text.optional() })),
    async (context) => {
      const [{ workspace }, asked] = [context.var, context.req.valid('query')];
      const { theme, game, refs, list } = asked;
      const lesson = asked.lesson === undefined ? undefined : lessonWithId(workspace, asked.lesson);
      // The usual length is the same session, whether or not it is spelt out.
      const length = asked.length === USUAL_LENGTH && !game && !refs ? undefined : asked.length;
      const [view, when] = [await sittingView(workspace, asked), { ...context.req.valid('json'), now: new Date() }];
      return context.json(await startSitting(workspace, view, { theme, game, refs, list, lesson, length }, when));
    },
  )
  .post('/practice/cards', json(z.strictObject({ sitting: Text, have: z.int().min(0) })), async (context) => {
    const { sitting, have } = context.req.valid('json');
    return context.json(await readyCards(context.var.workspace, sitting, have));
  })
  .post('/practice/try', json(Try), async (context) => {
    const { step, move, ...card } = context.req.valid('json');
    return context.json(await judgeInSitting(context.var.workspace, card, step, move));
  })
  .post('/practice/answer', json(Answer), async (context) => {
    await keepAnswer(context.var.workspace, context.req.valid('json'));
    return context.json({});
  })
  .get('/practice/today', query(WhoseFigures.extend({ day: Day, game: GameId.optional() })), async (context) => {
    const [{ workspace }, { day, ...asked }] = [context.var, context.req.valid('query')];
    const view = await sittingView(workspace, asked);
    return context.json({ ...deckOf(workspace, view, new Date()), session: progressToday(workspace, view, day) });
  })
  .get('/practice/record', query(WhoseFigures), async (context) => {
    const { workspace } = context.var;
    return context.json(await practiceRecord(workspace, await workspace.playerView(context.req.valid('query'))));
  });
