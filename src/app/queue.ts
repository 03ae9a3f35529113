import { hostname } from 'node:os';
import type { Analyst } from '../analysis/analyst.ts';
import { startLocalAnalyst } from '../engine/local-analyst.ts';
import type { PoolSettings } from '../engine/pool.ts';
import { type QueueOptions, startQueueAnalyst } from '../queue/coordinator.ts';
import { runWorker, type WorkerOptions } from '../queue/worker.ts';
import type { Library } from '../store/library.ts';

/** The engine named here is started only to learn its name, which every worker's must match. */
export async function coordinate(
  library: Library,
  engine: PoolSettings,
  options: Omit<QueueOptions, 'evaluator' | 'scope'>,
): Promise<Analyst> {
  const local = await startLocalAnalyst(engine);
  await local.close();
  return startQueueAnalyst({ ...options, evaluator: local.evaluator, scope: `${hostname()} ${library.path}` });
}

export async function work(engine: PoolSettings, options: WorkerOptions): Promise<number> {
  const analyst = await startLocalAnalyst(engine, Number.POSITIVE_INFINITY);
  try {
    return await runWorker(analyst, options);
  } finally {
    await analyst.close();
  }
}
