import type { Analyst } from '../../analysis/analyst.ts';
import type { StartAnalyst } from '../../app/analysis/scheduler.ts';
import { type QueueOptions, startQueueAnalyst } from './coordinator.ts';
import { runWorker, type WorkerOptions } from './worker.ts';

/** The local engine is started only to learn its name, which every worker's must match. */
export async function coordinate(startLocal: StartAnalyst, options: Omit<QueueOptions, 'evaluator'>): Promise<Analyst> {
  const local = await startLocal(1);
  await local.close();
  return startQueueAnalyst({ ...options, evaluator: local.evaluator });
}

export async function work(startLocal: StartAnalyst, options: WorkerOptions): Promise<number> {
  const analyst = await startLocal(Number.POSITIVE_INFINITY);
  try {
    return await runWorker(analyst, options);
  } finally {
    await analyst.close();
  }
}
