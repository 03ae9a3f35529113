import { COLORS } from 'chessops/types';
import type { Context } from 'hono';
import { z } from 'zod';
import { parseTypedDate } from '../chess/date.ts';
import { OUTCOMES } from '../chess/game.ts';
import { UCI_MOVE } from '../chess/position.ts';
import { SPEEDS } from '../chess/time-control.ts';
import { PGN_LIMITS } from '../pgn/limits.ts';
import { Problem } from '../problem.ts';

export const Text = z.string().min(1).max(300);
export const GameId = z.string().regex(/^[0-9a-f]{16}$/);
export const Uci = z.string().regex(UCI_MOVE);
export const TypedDate = z.string().transform(parseTypedDate).pipe(z.string('Not a date'));
export const Flag = z.enum(['true', 'false']).transform((text) => text === 'true');
export const whole = (least: number, most = 1e9) => z.coerce.number().int().min(least).max(most);

/** `id:ply,id:ply`. */
export const MoveRefs = z
  .string()
  .transform((text) => text.split(',').map((ref) => ({ gameId: ref.split(':')[0], ply: Number(ref.split(':')[1]) })))
  .pipe(z.array(z.object({ gameId: GameId, ply: z.int().min(0).max(PGN_LIMITS.plies) })).max(200));

export const Filter = z.object({
  since: TypedDate.optional(),
  until: TypedDate.optional(),
  speed: z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(z.enum(SPEEDS)))
    .optional(),
  color: z.enum(COLORS).optional(),
  result: z.enum(OUTCOMES).optional(),
  opening: Text.optional(),
  search: Text.optional(),
  rated: Flag.optional(),
  last: whole(1).optional(),
});

function checked<T>(shape: z.ZodType<T>, value: unknown): T {
  const result = shape.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 3).map(({ path, message }) => [...path, message].join(': '));
  throw new Problem('input', `The request cannot be used. ${faults.join('. ')}.`, 'Correct it, or clear the filters.');
}

export const queryOf = <T>(context: Context, shape: z.ZodType<T>): T => checked(shape, context.req.query());

export const bodyOf = async <T>(context: Context, shape: z.ZodType<T>): Promise<T> =>
  checked(shape, await context.req.json().catch(() => undefined));

export const playerNameOf = (context: Context): string | undefined =>
  queryOf(context, z.object({ player: Text.optional() })).player;
