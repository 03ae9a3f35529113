import { analyseGame } from '../analysis/analyse.ts';
import type { Analyst } from '../analysis/analyst.ts';
import { sleep } from '../pause.ts';
import { EngineFault } from './connection.ts';
import { Engine, type EngineSettings } from './engine.ts';

export interface PoolSettings extends EngineSettings {
  /** How many engines run at once. */
  workers: number;
}

const RESTART_PAUSE_MS = 200;

/** Lends engines, one task to each. They start when first needed, and one that faults is replaced. */
export class EnginePool {
  readonly size: number;
  readonly #settings: EngineSettings;
  readonly #idle: Engine[] = [];
  readonly #all = new Set<Engine>();
  readonly #waiting: (() => void)[] = [];
  #busy = 0;
  #closed = false;

  constructor(settings: PoolSettings) {
    this.size = settings.workers;
    this.#settings = settings;
  }

  get busy(): number {
    return this.#busy;
  }

  /** The engine's name. Asking also shows that it starts. */
  evaluator(): Promise<string> {
    return this.run(async (engine) => engine.name);
  }

  /** After an engine fault the task gets one more try, on a fresh engine. */
  async run<T>(task: (engine: Engine) => Promise<T>): Promise<T> {
    if (this.#busy < this.size) this.#busy++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await this.#attempt(task, this.#idle.pop());
    } catch (error) {
      if (!(error instanceof EngineFault) || this.#closed) throw error;
      await sleep(RESTART_PAUSE_MS);
      return await this.#attempt(task, undefined);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#busy--;
    }
  }

  close(): void {
    this.#closed = true;
    for (const engine of this.#all) engine.stop();
    this.#all.clear();
  }

  async #attempt<T>(task: (engine: Engine) => Promise<T>, idle: Engine | undefined): Promise<T> {
    if (this.#closed) throw new EngineFault('it was stopped');
    const engine = idle ?? (await Engine.start(this.#settings));
    this.#all.add(engine);
    try {
      if (this.#closed) throw new EngineFault('it was stopped');
      const result = await task(engine);
      this.#idle.push(engine);
      return result;
    } catch (error) {
      engine.stop();
      this.#all.delete(engine);
      throw error;
    }
  }
}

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
