import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import type { Analyst } from '../analysis/analyst.ts';
import { Problem } from '../problem.ts';
import { count } from '../wording.ts';
import { BEAT_MS, Presence } from './presence.ts';
import { describeSignature, parseJob, queueName, type Result, signatureOf } from './protocol.ts';
import { connect } from './redis.ts';

export interface WorkerOptions {
  address: string;
  /** Once aborted, the games in hand are finished and the worker leaves. */
  stop: AbortSignal;
  onNotice: (message: string) => void;
  onGame?: (done: number) => void;
}

/** A dead worker's game goes to another after about this long. */
const LOCK_MS = 10_000;
const STALL_CHECK_MS = 2000;
const MOST_STALLS = 20;

/** Analyses games from the queue until stopped, and returns how many. */
export async function runWorker(analyst: Analyst, { address, stop, onNotice, onGame }: WorkerOptions): Promise<number> {
  const { redis, shown } = await connect(address);
  const signature = signatureOf(analyst.evaluator);
  const presence = new Presence(redis, 'workers', signature, analyst.capacity);
  let [done, wasWanted, isConnected] = [0, false, true];
  const analyse = async ({ data }: { data: unknown }): Promise<Result> => {
    const { game, effort } = parseJob(data, signature);
    const { positions } = await analyst.analyse(game, effort);
    done++;
    onGame?.(done);
    return { signature, effort, positions };
  };
  const worker = new Worker(queueName(signature), analyse, {
    connection: redis,
    concurrency: analyst.capacity,
    lockDuration: LOCK_MS,
    stalledInterval: STALL_CHECK_MS,
    maxStalledCount: MOST_STALLS,
    runRetryDelay: BEAT_MS,
  });
  // Connection errors and lost locks mend themselves: the coordinator hands the game out again.
  worker.on('error', () => {});
  worker.on('failed', (_, error) => onNotice(`A game failed: ${error.message}.`));
  onNotice(`Ready at ${shown} with ${count(analyst.capacity, 'engine')}: ${describeSignature(signature)}.`);
  try {
    while (!stop.aborted) {
      if (isConnected !== (redis.status === 'ready'))
        onNotice(isConnected ? 'Lost Redis. Trying again.' : 'Redis is back.');
      isConnected = redis.status === 'ready';
      const pause = sleep(BEAT_MS, undefined, { signal: stop }).catch(() => {});
      const seen = isConnected ? await Promise.race([presence.beat().catch(() => {}), pause]) : undefined;
      wasWanted ||= Boolean(seen?.matching.length);
      if (!wasWanted && seen?.others[0]) {
        throw new Problem(
          'queue',
          `This worker is refused: it has ${describeSignature(signature)}, and the run needs ${describeSignature(seen.others[0].signature)}.`,
          'Use the same Pawnprint version and the same engine on every machine.',
        );
      }
      await pause;
    }
    if (redis.status === 'ready') await Promise.all([worker.close(), presence.leave()]);
    return done;
  } finally {
    await Promise.race([worker.close(true), sleep(BEAT_MS, undefined, { ref: false })]);
    redis.disconnect();
  }
}
