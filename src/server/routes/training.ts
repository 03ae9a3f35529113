import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { deckOf, errorsInGame, keysInGame, nextCard, recordAttempt, studyPgn, tryCard } from '../../app/training.ts';
import { ATTEMPTS } from '../../training/schedule.ts';
import type { Actions, Reads } from '../contract.ts';
import { download } from '../download.ts';
import { bodyOf, GameId, MoveRefs, playerNameOf, queryOf, Text, Uci } from '../inputs.ts';
import type { Env } from '../workspace.ts';
import { subjectOf } from './patterns.ts';

async function keysOf(context: Context<Env>) {
  const { workspace } = context.var;
  const { game } = queryOf(context, z.object({ game: GameId.optional() }));
  const keys = (await workspace.keys(playerNameOf(context))) ?? [];
  return game ? keysInGame(workspace.library, keys, game) : keys;
}

/** One game's errors, the moves behind a finding, or everything. */
async function scopeOf(context: Context<Env>) {
  const { library, reader } = context.var.workspace;
  const { game, refs } = queryOf(context, z.object({ game: GameId.optional(), refs: MoveRefs.optional() }));
  const chosen = game ? errorsInGame(library, await keysOf(context), game) : refs;
  if (chosen) return { candidates: chosen, onlyThese: true };
  return { candidates: (await reader.recent('patterns', await subjectOf(context))).value.practice, onlyThese: false };
}

export const trainingRoutes = new Hono<Env>()
  .get('/train/deck', async (context) =>
    context.json(deckOf(context.var.workspace.library, await keysOf(context)) satisfies Reads['train/deck']),
  )
  .get('/train/study', async (context) =>
    download('pawnprint-study.pgn', [studyPgn(context.var.workspace.library, (await scopeOf(context)).candidates)]),
  )
  .post('/train/next', async (context) => {
    const { library, shared } = context.var.workspace;
    const { seen } = await bodyOf(context, z.strictObject({ seen: z.array(Text) }));
    const card = await nextCard(library, await keysOf(context), shared.live, { ...(await scopeOf(context)), seen });
    return context.json({ card } satisfies Actions['train/next']);
  })
  .post('/train/try', async (context) => {
    const { library, shared } = context.var.workspace;
    const { id, move } = await bodyOf(context, z.strictObject({ id: Text, move: Uci }));
    return context.json(
      (await tryCard(library, await keysOf(context), shared.live, id, move)) satisfies Actions['train/try'],
    );
  })
  .post('/train/attempt', async (context) => {
    const { library } = context.var.workspace;
    const { id, attempt } = await bodyOf(context, z.strictObject({ id: Text, attempt: z.enum(ATTEMPTS) }));
    const keys = await keysOf(context);
    recordAttempt(library, keys, id, attempt);
    return context.json(deckOf(library, keys) satisfies Actions['train/attempt']);
  });
