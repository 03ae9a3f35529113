import { analyseGame } from '../analysis/analyse.ts';
import type { Analyst } from '../analysis/analyst.ts';
import { EnginePool, type PoolSettings } from './pool.ts';

/** Fails at once if the engine does not start. */
export async function startLocalAnalyst(settings: PoolSettings, gamesExpected: number): Promise<Analyst> {
  const pool = new EnginePool(settings);
  try {
    // Started side by side, so that no core waits for another's engine.
    const starts = Array.from({ length: Math.max(1, Math.min(pool.size, gamesExpected)) }, () => pool.evaluator());
    const [evaluator = ''] = await Promise.all(starts);
    return {
      evaluator,
      capacity: pool.size,
      analyse: (game, effort) => pool.run((engine) => analyseGame(game, engine, effort)),
      close: async () => pool.close(),
    };
  } catch (error) {
    pool.close();
    throw error;
  }
}
