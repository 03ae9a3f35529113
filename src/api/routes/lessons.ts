import { Hono } from 'hono';
import { z } from 'zod';
import { lessonToShare } from '../../app/practice/course.ts';
import { sessionView } from '../../app/practice/errors.ts';
import { homeworkFile, lessonStudyFile } from '../../app/practice/files.ts';
import {
  addLesson,
  putInLesson,
  removeLesson,
  renameLesson,
  shelfOf,
  takeFromLesson,
} from '../../app/practice/lessons.ts';
import { doubtAbout, type Solver } from '../../app/practice/star-answers.ts';
import { addStar, editStar, removeStar } from '../../app/practice/stars.ts';
import type { Workspace } from '../../app/workspace.ts';
import { PGN_LIMITS } from '../../pgn/limits.ts';
import { LESSON_LIMITS } from '../../practice/lesson.ts';
import { download } from '../download.ts';
import { type Env, GameId, json, LessonId, query, Uci, Whose, whole } from '../inputs.ts';

const Id = z.int().min(1);
const One = z.strictObject({ id: Id });
const LessonIds = z.array(Id).max(LESSON_LIMITS.lessons);
const Place = z.strictObject({
  gameId: GameId,
  ply: z.int().min(0).max(PGN_LIMITS.plies),
  line: z.array(Uci).max(PGN_LIMITS.plies).optional(),
});
const StarChanges = One.extend({
  question: z.string().optional(),
  note: z.string().optional(),
  answer: Uci.nullable().optional(),
  join: LessonIds.optional(),
  leave: LessonIds.optional(),
  newLesson: z.string().optional(),
});
const Member = One.extend({ star: Id });
const WhichLesson = Whose.extend({ id: LessonId });

const solverOf = ({ liveEngine, reasons, shared }: Workspace): Solver => ({
  liveEngine,
  reasons,
  scale: shared.settings().scale,
});

export const lessonRoutes = new Hono<Env>()
  .get('/lessons', (context) => context.json(shelfOf(context.var.workspace)))
  .get('/lessons/homework', query(WhichLesson), async (context) => {
    const [{ workspace }, { id, ...asked }] = [context.var, context.req.valid('query')];
    const lesson = await lessonToShare(workspace, await sessionView(workspace, asked), id);
    const { name, text } = await homeworkFile(workspace, lesson, solverOf(workspace));
    return download(name, [text]);
  })
  .get('/lessons/study', query(WhichLesson.extend({ part: whole(1).optional() })), async (context) => {
    const [{ workspace }, { id, part, ...asked }] = [context.var, context.req.valid('query')];
    const lesson = await lessonToShare(workspace, await sessionView(workspace, asked), id);
    const { name, text } = await lessonStudyFile(workspace, lesson, solverOf(workspace), part);
    return download(name, [text]);
  })
  .post('/stars/add', json(z.strictObject({ fen: z.string(), at: Place.optional() })), async (context) => {
    const { fen, at } = context.req.valid('json');
    return context.json({ star: await addStar(context.var.workspace, fen, at) });
  })
  .post('/stars/edit', json(StarChanges), async (context) => {
    const { id, ...changes } = context.req.valid('json');
    return context.json({ star: await editStar(context.var.workspace, id, changes) });
  })
  .post('/stars/check', json(z.strictObject({ fen: z.string().max(120), move: Uci })), async (context) => {
    const { fen, move } = context.req.valid('json');
    return context.json({ doubt: await doubtAbout(solverOf(context.var.workspace), fen, move) });
  })
  .post('/stars/remove', json(One), async (context) => {
    await removeStar(context.var.workspace, context.req.valid('json').id);
    return context.json({});
  })
  .post('/lessons/add', json(z.strictObject({ name: z.string() })), async (context) =>
    context.json({ id: await addLesson(context.var.workspace, context.req.valid('json').name) }),
  )
  .post('/lessons/rename', json(One.extend({ name: z.string() })), async (context) => {
    const { id, name } = context.req.valid('json');
    await renameLesson(context.var.workspace, id, name);
    return context.json({});
  })
  .post('/lessons/remove', json(One), async (context) => {
    await removeLesson(context.var.workspace, context.req.valid('json').id);
    return context.json({});
  })
  .post('/lessons/put', json(Member.extend({ place: z.int().min(0).optional() })), async (context) => {
    const { id, star, place } = context.req.valid('json');
    await putInLesson(context.var.workspace, id, star, place);
    return context.json({});
  })
  .post('/lessons/take', json(Member), async (context) => {
    const { id, star } = context.req.valid('json');
    await takeFromLesson(context.var.workspace, id, star);
    return context.json({});
  });
