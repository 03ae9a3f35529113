import { COLORS } from 'chessops/types';
import { Hono } from 'hono';
import { z } from 'zod';
import { judgeInSession, keepAnswer } from '../../app/practice/answers.ts';
import { courseOf, lessonToPractise } from '../../app/practice/course.ts';
import { errorsToPractise, pickedErrors, practiceView, sessionView } from '../../app/practice/errors.ts';
import { sessionStudyPgn, studyPgn } from '../../app/practice/files.ts';
import { deckOf, practiceRecord, ratingNow, resultsOf } from '../../app/practice/record.ts';
import { progressToday, readyCards, startSession } from '../../app/practice/sessions.ts';
import { recapOf, weekOf } from '../../app/practice/week.ts';
import { playerViewOf, requirePlayer } from '../../app/views.ts';
import { PGN_LIMITS } from '../../pgn/limits.ts';
import { ASKS, CARD_OUTCOMES } from '../../practice/card.ts';
import { CLOCK_DRILLS } from '../../practice/clock-drills.ts';
import { FIRST_TRIES } from '../../practice/schedule.ts';
import { LONGEST_SESSION, USUAL_LENGTH } from '../../practice/session.ts';
import { THEME_NAMES } from '../../practice/themes.ts';
import { download } from '../download.ts';
import {
  type Env,
  GameId,
  json,
  LessonId,
  MoveRefs,
  PlayerGames,
  query,
  Text,
  TypedLine,
  Uci,
  WhoseFigures,
  whole,
} from '../inputs.ts';

const WhichErrors = PlayerGames.extend({ game: GameId.optional(), refs: MoveRefs.optional(), list: Text.optional() });
const Scope = WhichErrors.extend({
  theme: z.enum(THEME_NAMES).optional(),
  drill: z.enum(CLOCK_DRILLS).optional(),
  lesson: LessonId.optional(),
  repertoire: z.enum(COLORS).optional(),
  moves: TypedLine,
  length: whole(1, LONGEST_SESSION).optional(),
});
const Day = z.iso.date();
const WhoseWeek = WhoseFigures.extend({ day: Day });
const OneSession = z.object({ sitting: Text });
const Moves = z.array(Uci).max(PGN_LIMITS.plies);
const CardRef = z.strictObject({ sitting: Text, index: z.int().min(0) });
const Try = CardRef.extend({
  step: z.object({ fen: z.string().max(120), moves: Moves, ask: z.enum(ASKS), answers: Moves }),
  move: Uci,
});
const Answer = CardRef.extend({
  outcome: z.enum(CARD_OUTCOMES),
  tries: Moves,
  recalls: z.array(z.enum(FIRST_TRIES)).max(PGN_LIMITS.plies).optional(),
  seconds: z.number().min(0).max(3600).optional(),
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
      const { drill, theme = drill && 'clock', game, refs, list, repertoire } = asked;
      const moves = asked.moves || undefined;
      const lesson = asked.lesson === undefined ? undefined : lessonToPractise(workspace, asked.lesson);
      // The usual length is the same session, whether or not it is spelt out.
      const length = asked.length === USUAL_LENGTH && !game && !refs ? undefined : asked.length;
      const [view, when] = [await sessionView(workspace, asked), { ...context.req.valid('json'), now: new Date() }];
      return context.json(
        await startSession(
          workspace,
          view,
          { theme, drill, game, refs, list, lesson, repertoire, moves, length },
          when,
        ),
      );
    },
  )
  .post('/practice/cards', json(z.strictObject({ sitting: Text, have: z.int().min(0) })), async (context) => {
    const { sitting, have } = context.req.valid('json');
    return context.json(await readyCards(context.var.workspace, sitting, have));
  })
  .post('/practice/try', json(Try), async (context) => {
    const { step, move, ...card } = context.req.valid('json');
    return context.json(await judgeInSession(context.var.workspace, card, step, move));
  })
  .post('/practice/answer', json(Answer), async (context) => {
    await keepAnswer(context.var.workspace, context.req.valid('json'));
    return context.json({});
  })
  .get('/practice/today', query(WhoseFigures.extend({ day: Day, game: GameId.optional() })), async (context) => {
    const [{ workspace }, { day, ...asked }] = [context.var, context.req.valid('query')];
    const view = await sessionView(workspace, asked);
    const [session, rating] = [progressToday(workspace, view, day), ratingNow(workspace, view)];
    return context.json({ ...deckOf(workspace, view, new Date()), session, rating });
  })
  .get('/practice/results', query(OneSession), (context) =>
    context.json(resultsOf(context.var.workspace, context.req.valid('query').sitting)),
  )
  .get('/practice/study', query(OneSession), async (context) => {
    const [{ workspace }, { sitting }] = [context.var, context.req.valid('query')];
    return download('pawnprint-session.pgn', [await sessionStudyPgn(workspace, sitting, workspace.reasons)]);
  })
  .get('/practice/course', query(WhoseFigures), async (context) => {
    const { workspace } = context.var;
    return context.json(await courseOf(workspace, await sessionView(workspace, context.req.valid('query'))));
  })
  .get('/practice/week', query(WhoseWeek), async (context) => {
    const [{ workspace }, { day, ...asked }] = [context.var, context.req.valid('query')];
    return context.json(await weekOf(workspace, await playerViewOf(workspace, asked), day));
  })
  .get('/practice/recap', query(WhoseWeek), async (context) => {
    const [{ workspace }, { day, ...asked }] = [context.var, context.req.valid('query')];
    return context.json(await recapOf(workspace, await playerViewOf(workspace, asked), day));
  })
  .get('/practice/record', query(WhoseFigures), async (context) => {
    const { workspace } = context.var;
    return context.json(await practiceRecord(workspace, await playerViewOf(workspace, context.req.valid('query'))));
  })
  .get('/train/study', query(WhichErrors), async (context) => {
    const [{ workspace }, asked] = [context.var, context.req.valid('query')];
    const view = await practiceView(workspace, asked);
    const picked = await pickedErrors(workspace, view, asked);
    const errors = picked?.errors ?? (await errorsToPractise(workspace, requirePlayer(view)));
    const study = await studyPgn(workspace, view, errors, workspace.reasons, picked?.errors.length);
    return download('pawnprint-study.pgn', [study]);
  });
