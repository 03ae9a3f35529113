import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, QueueEvents } from 'bullmq';
import type { Analyst } from '../../analysis/analyst.ts';
import type { Analysis, Effort } from '../../chess/evaluation.ts';
import type { GameLine } from '../../chess/game.ts';
import type { Notice } from '../../notices/notice.ts';
import { Problem } from '../../problem.ts';
import { BEAT_MS, Presence } from './presence.ts';
import {
  describeSignature,
  type Job,
  parseJobResult,
  queueName,
  type Signature,
  shortHash,
  signatureOf,
} from './protocol.ts';
import { connect, type RedisConnection } from './redis.ts';

export interface QueueOptions {
  address: string;
  evaluator: string;
  /** Tells one library's jobs from another's, and lets a restarted run find its own. */
  scope: string;
  /** How long to go without a worker before giving up. */
  waitSeconds: number;
  onNotice: (notice: Notice) => void;
}

const MOST_IN_FLIGHT = 1024;
/** One game in hand and one waiting for each engine. */
const JOBS_A_SLOT = 2;
const KEEP_UNCOLLECTED = { age: 24 * 3600 };
const CLOSE_MS = 1000;

type Outcome = { value: unknown } | { error: Error };

class QueueAnalyst implements Analyst {
  readonly evaluator: string;
  capacity = JOBS_A_SLOT;
  readonly #signature: Signature;
  readonly #connection: RedisConnection;
  readonly #options: QueueOptions;
  readonly #queue: Queue;
  readonly #events: QueueEvents;
  readonly #presence: Presence;
  readonly #pending = new Map<string, { job: Job; since: number; waiters: ((outcome: Outcome) => void)[] }>();
  readonly #told = new Set<string>();
  readonly #timer = setInterval(() => this.#tick(), BEAT_MS);
  /** Counted, not timed, so that a suspended run does not blame the workers for its own absence. */
  #beatsWithoutWorker = 0;
  #isChecking = false;
  #fault: Error | undefined;

  constructor(connection: RedisConnection, options: QueueOptions) {
    this.evaluator = options.evaluator;
    this.#signature = signatureOf(options.evaluator);
    this.#connection = connection;
    this.#options = options;
    const name = queueName(this.#signature);
    // Events carry whole results, so few are kept. A missed one is made up for by `#reconcile`.
    this.#queue = new Queue(name, { connection: connection.redis, streams: { events: { maxLen: 1000 } } });
    this.#events = new QueueEvents(name, { connection: connection.redis });
    this.#presence = new Presence(connection.redis, 'coordinators', this.#signature);
    // A lost connection is reported by `#tick`.
    this.#queue.on('error', () => {});
    this.#events.on('error', () => {});
    this.#events.on('completed', ({ jobId, returnvalue }) => this.#settle(jobId, { value: returnvalue }));
    this.#events.on('failed', ({ jobId, failedReason }) => this.#settle(jobId, { error: new Error(failedReason) }));
  }

  async analyse(game: GameLine, effort: Effort): Promise<Analysis> {
    if (this.#fault) throw this.#fault;
    const job: Job = { signature: this.#signature, effort, game };
    const id = `game-${shortHash([this.#options.scope, job])}`;
    const entry = this.#pending.get(id) ?? { job, since: performance.now(), waiters: [] };
    this.#pending.set(id, entry);
    this.#add(id, job).catch(() => {});
    const outcome = await new Promise<Outcome>((resolve) => entry.waiters.push(resolve));
    if ('error' in outcome) throw outcome.error;
    return parseJobResult(outcome.value, job);
  }

  async countWorkers(): Promise<void> {
    const { matching, others } = await this.#presence.beat();
    const slots = matching.reduce((sum, worker) => sum + worker.slots, 0);
    this.capacity = Math.min(MOST_IN_FLIGHT, JOBS_A_SLOT * Math.max(1, slots));
    if (matching.length > 0) this.#beatsWithoutWorker = 0;
    else this.#tellOnce({ code: 'waitingForWorker', address: this.#connection.address });
    const needs = describeSignature(this.#signature);
    for (const { signature } of others)
      this.#tellOnce({ code: 'refusedWorker', has: describeSignature(signature), needs });
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#giveUp(new Error('the run was stopped'));
    const politely = Promise.allSettled([this.#presence.leave(), this.#events.close(), this.#queue.close()]);
    await Promise.race([politely, sleep(CLOSE_MS, undefined, { ref: false })]);
    this.#connection.redis.disconnect();
  }

  /** Adding a job that is already there does nothing. */
  #add(jobId: string, job: Job): Promise<unknown> {
    return this.#queue.add('analyse', job, {
      jobId,
      removeOnComplete: KEEP_UNCOLLECTED,
      removeOnFail: KEEP_UNCOLLECTED,
    });
  }

  #settle(id: string, outcome: Outcome): void {
    const entry = this.#pending.get(id);
    if (!entry) return;
    this.#pending.delete(id);
    this.#queue.remove(id).catch(() => {});
    for (const waiter of entry.waiters) waiter(outcome);
  }

  #tick(): void {
    const { redis, address } = this.#connection;
    const seconds = this.#options.waitSeconds;
    const isConnected = redis.status === 'ready';
    if (!isConnected) this.#tellOnce({ code: 'redisLost', address });
    if (this.#beatsWithoutWorker++ * BEAT_MS >= seconds * 1000) {
      const needs = describeSignature(this.#signature);
      this.#giveUp(new Problem({ code: isConnected ? 'noWorkerCame' : 'redisStayedAway', address, needs, seconds }));
    }
    if (this.#isChecking) return;
    this.#isChecking = true;
    Promise.allSettled([this.countWorkers(), this.#reconcile()]).then(() => {
      this.#isChecking = false;
    });
  }

  /** Redis may have lost a job, or a result may be left from an earlier run. The library knows what is wanted. */
  async #reconcile(): Promise<void> {
    const overdue = [...this.#pending].filter(([, { since }]) => performance.now() - since > BEAT_MS);
    await Promise.all(
      overdue.map(async ([id, { job }]) => {
        const stored = await this.#queue.getJob(id);
        if (!stored && this.#pending.has(id)) await this.#add(id, job);
        if (!stored?.finishedOn) return;
        this.#settle(
          id,
          stored.returnvalue ? { value: stored.returnvalue } : { error: new Error(stored.failedReason) },
        );
      }),
    );
  }

  #giveUp(error: Error): void {
    this.#fault ??= error;
    for (const { waiters } of this.#pending.values()) for (const waiter of waiters) waiter({ error });
    this.#pending.clear();
  }

  #tellOnce(notice: Notice): void {
    const key = JSON.stringify(notice);
    if (!this.#told.has(key)) this.#options.onNotice(notice);
    this.#told.add(key);
  }
}

export async function startQueueAnalyst(options: QueueOptions): Promise<Analyst> {
  const analyst = new QueueAnalyst(await connect(options.address), options);
  await analyst.countWorkers();
  return analyst;
}
