import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, WaitingError, Worker } from 'bullmq';
import type { Analyst } from '../../analysis/analyst.ts';
import type { Notice } from '../../notices/notice.ts';
import { messageOf, Problem } from '../../problem.ts';
import { BEAT_MS, Presence } from './presence.ts';
import { describeSignature, type JobResult, parseJob, queueName, signatureOf } from './protocol.ts';
import { connect } from './redis.ts';

export interface WorkerOptions {
  address: string;
  /** Once aborted, the games in hand are finished and the worker leaves. */
  stop: AbortSignal;
  onNotice: (notice: Notice) => void;
  onGame?: (done: number) => void;
}

/** A dead worker's game goes to another after about this long. */
const LOCK_MS = 10_000;
const STALL_CHECK_MS = 2000;
const MOST_STALLS = 20;

/** Tells a game that the engine cannot take from an engine that can take none. */
const engineProblem = (analyst: Analyst): Promise<Problem | undefined> =>
  analyst.analyse({ fen: null, moves: ['a2a3'], result: '*' }, 'quick').then(
    () => undefined,
    (error: unknown) => new Problem({ code: 'workerEngineBroke', detail: messageOf(error) }),
  );

/** Analyses games from the queue until stopped, and returns how many. */
export async function runWorker(analyst: Analyst, options: WorkerOptions): Promise<number> {
  const { stop, onNotice, onGame } = options;
  const { redis, address } = await connect(options.address);
  const signature = signatureOf(analyst.evaluator);
  const has = describeSignature(signature);
  const presence = new Presence(redis, 'workers', signature, analyst.capacity);
  let [done, wasWanted, isConnected] = [0, false, true];
  let broken: Problem | undefined;
  const analyse = async (job: Job<unknown>, token?: string): Promise<JobResult> => {
    const { game, effort } = parseJob(job.data, signature);
    const { positions, probes } = await analyst.analyse(game, effort).catch(async (error: unknown) => {
      broken ??= await engineProblem(analyst);
      if (!broken) throw error;
      // The fault is this machine's, so the game goes back for another worker.
      await worker.pause(true);
      await job.moveToWait(token);
      throw new WaitingError();
    });
    done++;
    onGame?.(done);
    return { signature, effort, positions, probes };
  };
  const worker: Worker = new Worker(queueName(signature), analyse, {
    connection: redis,
    concurrency: analyst.capacity,
    lockDuration: LOCK_MS,
    stalledInterval: STALL_CHECK_MS,
    maxStalledCount: MOST_STALLS,
    runRetryDelay: BEAT_MS,
  });
  // Connection errors and lost locks mend themselves: the coordinator hands the game out again.
  worker.on('error', () => {});
  worker.on('failed', (_, error) => onNotice({ code: 'workerFailedGame', detail: error.message }));
  onNotice({ code: 'workerIsReady', address, engines: analyst.capacity, has });
  try {
    while (!stop.aborted && !broken) {
      if (isConnected !== (redis.status === 'ready'))
        onNotice(isConnected ? { code: 'redisLost', address } : { code: 'redisIsBack' });
      isConnected = redis.status === 'ready';
      const pause = sleep(BEAT_MS, undefined, { signal: stop }).catch(() => {});
      const seen = isConnected ? await Promise.race([presence.beat().catch(() => {}), pause]) : undefined;
      wasWanted ||= Boolean(seen?.matching.length);
      if (!wasWanted && seen?.others[0]) {
        throw new Problem({ code: 'workerIsRefused', has, needs: describeSignature(seen.others[0].signature) });
      }
      await pause;
    }
    if (redis.status === 'ready') await Promise.all([worker.close(), presence.leave()]);
    if (broken) throw broken;
    return done;
  } finally {
    await Promise.race([worker.close(true), sleep(BEAT_MS, undefined, { ref: false })]);
    redis.disconnect();
  }
}
