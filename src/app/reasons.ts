import { LRUCache } from 'lru-cache';
import { probeErrors } from '../analysis/probe.ts';
import type { AnalysedGame, Probe } from '../chess/evaluation.ts';
import { EnginePool } from '../engine/pool.ts';
import { messageOf } from '../problem.ts';
import type { EngineHost } from './host.ts';
import type { Voice } from './session.ts';

const GAMES_KEPT = 200;
/** A broken engine is left alone for this long, or it would hold up every game of a long export. */
const REST_MS = 60_000;

/**
 * Gives reasons to analyses that lack them, at the moment when somebody reads one. It stores nothing. If the engine
 * fails, the user is told, and games are explained from the lines that they have.
 */
export class Reasons {
  readonly #engines: EnginePool;
  readonly #tell: Voice['tell'];
  readonly #kept = new LRUCache<string, Promise<Probe[]>>({ max: GAMES_KEPT });
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(engines: EnginePool, tell: Voice['tell']) {
    this.#engines = engines;
    this.#tell = tell;
  }

  async explained({ game, analysis }: AnalysedGame): Promise<AnalysedGame> {
    if (analysis.probes || Date.now() - this.#failedAt < REST_MS) return { game, analysis };
    const key = JSON.stringify([game.fen, game.moves, game.result, analysis]);
    const probing = this.#kept.get(key) ?? this.#engines.run((engine) => probeErrors(game, analysis, engine));
    this.#kept.set(key, probing);
    try {
      return { game, analysis: { ...analysis, probes: await probing } };
    } catch (error) {
      this.#kept.delete(key);
      this.#tell({ code: 'reasonsLacking', detail: messageOf(error) });
      this.#failedAt = Date.now();
      return { game, analysis };
    }
  }
}

/** For a command, which has no engine standing by. One starts only if it is needed. */
export async function withReasons<T>(
  { startEngine }: EngineHost,
  tell: Voice['tell'],
  work: (reasons: Reasons) => Promise<T>,
): Promise<T> {
  const engines = new EnginePool({ startEngine, workers: 1 });
  try {
    return await work(new Reasons(engines, tell));
  } finally {
    engines.close();
  }
}
