import { LRUCache } from 'lru-cache';
import { probeErrors } from '../analysis/probe.ts';
import type { AnalysedGame, Probe } from '../chess/evaluation.ts';
import type { EnginePool } from '../engine/pool.ts';
import { messageOf } from '../problem.ts';
import type { Voice } from './session.ts';

const GAMES_KEPT = 200;

/**
 * Gives reasons to analyses that lack them, at the moment when somebody reads one. It stores nothing. If the engine
 * fails, the user is told once, and games are explained from the lines that they have.
 */
export class Reasons {
  readonly #engines: EnginePool;
  readonly #tell: Voice['tell'];
  readonly #kept = new LRUCache<string, Promise<Probe[]>>({ max: GAMES_KEPT });
  #hasFailed = false;

  constructor(engines: EnginePool, tell: Voice['tell']) {
    this.#engines = engines;
    this.#tell = tell;
  }

  async explained({ game, analysis }: AnalysedGame): Promise<AnalysedGame> {
    if (analysis.probes) return { game, analysis };
    const key = JSON.stringify([game.fen, game.moves, game.result, analysis]);
    const probing = this.#kept.get(key) ?? this.#engines.run((engine) => probeErrors(game, analysis, engine));
    this.#kept.set(key, probing);
    try {
      return { game, analysis: { ...analysis, probes: await probing } };
    } catch (error) {
      this.#kept.delete(key);
      if (!this.#hasFailed) this.#tell({ code: 'reasonsLacking', detail: messageOf(error) });
      this.#hasFailed = true;
      return { game, analysis };
    }
  }
}
