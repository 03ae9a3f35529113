// Engine work that follows the analysis of games.

import pLimit from 'p-limit';
import { EnginePool } from '../../engine/pool.ts';
import { Problem } from '../../problem.ts';
import type { EngineHost } from '../host.ts';
import { progressMeter, type WorkProgress } from './scheduler.ts';

export interface ChoreOptions {
  workers?: number;
  background?: boolean;
  /** How long another program may keep the library locked. */
  patienceMs?: number;
  /** Once aborted, the work in hand is dropped. */
  stop?: AbortSignal;
  onProgress?: (progress: WorkProgress) => void;
}

/** The engines start only if they are needed. A stop is no failure. */
export async function withEngines(
  { startEngine, cores }: EngineHost,
  { workers = cores, background, stop }: ChoreOptions,
  work: (engines: EnginePool) => Promise<void>,
): Promise<void> {
  const engines = new EnginePool({ startEngine, workers, background });
  const close = () => engines.close();
  stop?.addEventListener('abort', close);
  try {
    await work(engines);
  } catch (error) {
    if (!stop?.aborted) throw error;
  } finally {
    stop?.removeEventListener('abort', close);
    close();
  }
}

/** As many at once as there are engines. One that fails holds up no other, and the first failure is thrown at the end. */
export async function sideBySide(
  engines: EnginePool,
  chores: readonly { size: number; run(): Promise<void> }[],
  { stop, onProgress }: ChoreOptions,
): Promise<void> {
  if (chores.length === 0) return;
  const sizes = chores.map(({ size }) => size);
  const finished = progressMeter(sizes, onProgress);
  let failure: unknown;
  await pLimit(engines.size).map(chores, async ({ size, run }) => {
    if (stop?.aborted || failure instanceof Problem) return;
    await run().catch((error: unknown) => {
      failure = error instanceof Problem ? error : (failure ?? error);
    });
    finished(size);
  });
  stop?.throwIfAborted();
  if (failure) throw failure;
}
