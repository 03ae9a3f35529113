import { zValidator } from '@hono/zod-validator';
import { z } from 'zod';
import type { Workspace } from '../app/workspace.ts';
import { UCI_MOVE } from '../chess/position.ts';
import {
  DATE,
  FILTER_ENTRIES,
  type FilterName,
  type FilterValues,
  type Typed,
  wholeNumber,
  YES_OR_NO,
} from '../choices/filters.ts';
import { PGN_LIMITS } from '../pgn/limits.ts';
import { BUILT_IN } from '../practice/built-in.ts';
import { Problem } from '../problem.ts';
import { type Bytes, chunksOf } from '../sources/streams.ts';
import { badFilter } from './bad-filter.ts';

export type Env = { Variables: { workspace: Workspace } };

export const MOST_MEGABYTES = { upload: 1000, json: 1 };
const SHOWN_FAULTS = 3;

const typed = <Value>({ parse, expected }: Typed<Value>, filter?: FilterName) =>
  z.string().transform((text, context) => {
    const value = parse(text);
    if (value === undefined)
      context.addIssue({ code: 'custom', message: expected, params: { filter: filter && badFilter(filter, text) } });
    return value ?? z.NEVER;
  });

export const Text = z.string().min(1).max(300);
/** As long as a tag can be. */
export const Name = z.string().min(1).max(10_000);
export const GameId = z.string().regex(/^[0-9a-f]{16}$/);
export const Uci = z.string().regex(UCI_MOVE);
/** Moves from the start, as a person types them. */
export const TypedLine = z.string().max(10_000).default('');
export const TypedDate = typed(DATE);
export const Flag = typed(YES_OR_NO);
export const whole = (least: number, most?: number) => typed(wholeNumber(least, most));

/** `id:ply,id:ply`. */
export const MoveRefs = z
  .string()
  .transform((text) => text.split(',').map((ref) => ({ gameId: ref.split(':')[0], ply: Number(ref.split(':')[1]) })))
  .pipe(z.array(z.object({ gameId: GameId, ply: z.int().min(0).max(PGN_LIMITS.plies) })).max(200));

type FilterFields = { [Filter in FilterName]: z.ZodOptional<z.ZodType<FilterValues[Filter], string>> };

const filters = Object.fromEntries(
  FILTER_ENTRIES.map(([name, entry]) => [name, typed(entry, name).optional()] as unknown[]),
) as FilterFields;

export const Whose = z.object({ player: Name.optional() });
/** For goals and practice, which take no other filter. */
export const WhoseFigures = Whose.extend({ computers: filters.computers });
export const PlayerGames = Whose.extend(filters);
/** A position of the opening tree. */
export const Step = PlayerGames.extend({ moves: TypedLine });
export const AnyGames = PlayerGames.extend({ everyone: Flag.optional() });

function refuseIfBad(result: { success: true } | { success: false; error: z.core.$ZodError }): void {
  if (result.success) return;
  const faults = result.error.issues.slice(0, SHOWN_FAULTS).map(({ path, message }) => [...path, message].join(': '));
  const [filter] = result.error.issues.flatMap((issue) => (issue.code === 'custom' && issue.params?.filter) || []);
  throw new Problem({ code: 'badRequest', faults, filter });
}

/** Of a repeated parameter the first counts, and an empty one is left out, as a form leaves a field empty. */
const givenIn = (parameters: Record<string, string | string[]>) =>
  Object.fromEntries(Object.entries(parameters).map(([name, values]) => [name, [values].flat()[0] || undefined]));

export const query = <Shape extends z.ZodType>(shape: Shape) =>
  zValidator('query', shape, refuseIfBad, {
    validationFunction: (_, given) => shape.safeParse(givenIn(given)) as never,
  });

export const json = <Shape extends z.ZodType>(shape: Shape) => zValidator('json', shape, refuseIfBad);

const megabytes = MOST_MEGABYTES.upload;

/** A request's body. Too much of it is a fault of the file like any other. */
export async function* uploaded({ body }: Request, whenTooLarge: 'tooLarge' | 'backupTooLarge'): Bytes {
  let size = 0;
  try {
    for await (const chunk of body ? chunksOf(body) : []) {
      size += chunk.length;
      if (size > megabytes * 1e6) break;
      yield chunk;
    }
  } catch {
    throw new Problem({ code: 'uploadBroke' });
  }
  if (size > megabytes * 1e6) throw new Problem({ code: whenTooLarge, megabytes });
}

export const Line = z.strictObject({ fen: z.string().max(120), moves: z.array(Uci).max(PGN_LIMITS.plies) });

export const LessonId = z.union([z.enum(BUILT_IN), whole(1)]);
