import { createHash } from 'node:crypto';
import { z } from 'zod';
import { fitsGame } from '../../analysis/keeping.ts';
import { RECIPE_VERSION } from '../../analysis/recipes.ts';
import { at } from '../../at.ts';
import { type Analysis, EFFORTS } from '../../chess/evaluation.ts';
import { RESULTS } from '../../chess/game.ts';
import { isLegalLine } from '../../chess/notation.ts';
import { fenOf, parsePosition, startPosition, UCI_MOVE } from '../../chess/position.ts';
import { replayOf } from '../../grading/steps.ts';
import { PGN_LIMITS } from '../../pgn/limits.ts';
import { withoutControls } from '../../wording.ts';

const PROTOCOL = 1;

/** Machines give the same results only if all of this agrees. */
export const Signature = z.object({ protocol: z.int(), recipes: z.int(), evaluator: z.string().max(200) });
export type Signature = z.infer<typeof Signature>;

export const signatureOf = (evaluator: string): Signature => ({
  protocol: PROTOCOL,
  recipes: RECIPE_VERSION,
  evaluator,
});

export const describeSignature = ({ protocol, recipes, evaluator }: Signature): string =>
  `${withoutControls(evaluator)} (analysis version ${protocol}.${recipes})`;

export const shortHash = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);

/** A queue for each signature, so that a worker never sees a job that it would get wrong. */
export const queueName = ({ protocol, recipes, evaluator }: Signature): string =>
  `pawnprint-${shortHash([protocol, recipes, evaluator])}`;

const Uci = z.string().regex(UCI_MOVE);

/** Strict, and with no field that could name a program or a file. */
const Job = z.strictObject({
  signature: Signature,
  effort: z.enum(EFFORTS),
  game: z.strictObject({
    fen: z.string().max(120).nullable(),
    moves: z.array(Uci).max(PGN_LIMITS.plies),
    result: z.enum(RESULTS),
  }),
});
export type Job = z.infer<typeof Job>;

const Score = z.union([
  z.strictObject({ cp: z.int() }),
  z.strictObject({ mate: z.int().refine((moves) => moves !== 0) }),
]);
const Continuation = z.strictObject({ score: Score, line: z.array(Uci).min(1).max(256), nodes: z.number().min(0) });
const Evaluation = Continuation.extend({
  depth: z.number().min(0),
  wdl: z.tuple([z.int(), z.int(), z.int()]).optional(),
  runnerUp: Score.optional(),
  said: Score.optional(),
});
const Probe = z.strictObject({
  ply: z.int().min(0),
  reply: Continuation.optional(),
  better: Continuation.optional(),
  threat: Continuation.optional(),
});
const JobResult = z.strictObject({
  signature: Signature,
  effort: z.enum(EFFORTS),
  positions: z.array(Evaluation.nullable()),
  probes: z.array(Probe).optional(),
});
export type JobResult = z.infer<typeof JobResult>;

function isPlayable({ fen, moves }: Job['game']): boolean {
  const position = fen === null ? startPosition(null) : parsePosition(fen);
  if ('fault' in position || (fen !== null && fenOf(position) !== fen)) return false;
  return isLegalLine(position, moves);
}

export function parseJob(data: unknown, signature: Signature): Job {
  const job = Job.safeParse(data).data;
  if (!job || !isPlayable(job.game)) throw new Error('the job is not a legal game in the agreed form');
  if (queueName(job.signature) !== queueName(signature)) {
    throw new Error(
      `the job wants ${describeSignature(job.signature)}, and the worker has ${describeSignature(signature)}`,
    );
  }
  return job;
}

export function parseJobResult(data: unknown, { signature, effort, game }: Job): Analysis {
  const result = JobResult.safeParse(data).data;
  const { positions, endings } = replayOf(game);
  const fits = (evaluation: JobResult['positions'][number], ply: number) =>
    evaluation === null ? endings[ply] !== null : isLegalLine(at(positions, ply), evaluation.line);
  if (
    result?.effort !== effort ||
    queueName(result.signature) !== queueName(signature) ||
    result.positions.length !== positions.length ||
    !result.positions.every(fits) ||
    !(result.probes ?? []).every((probe) => fitsGame(probe, positions))
  ) {
    throw new Error('a worker sent a result that does not fit the game');
  }
  const { signature: _signature, ...searched } = result;
  return { evaluator: signature.evaluator, recipe: signature.recipes, ...searched };
}
