import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { checkMove } from '../../analysis/check.ts';
import type { Searcher } from '../../analysis/searcher.ts';
import { type Check, groundOf } from '../../chess/check.ts';
import { type AnalysedGame, checkAt } from '../../chess/evaluation.ts';
import type { Game } from '../../chess/game.ts';
import { EngineFault } from '../../engine/connection.ts';
import type { EnginePool } from '../../engine/pool.ts';
import { levelsIn } from '../../human/level.ts';
import { Problem } from '../../problem.ts';
import { saveCheck } from '../../store/analyses.ts';
import { findWholeGame } from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import type { HumanModel } from './human-model.ts';

const GAMES_KEPT = 200;
/** Somebody is waiting, and a check can be made again. */
const PATIENCE_MS = 250;

interface Running {
  /** Undefined if everybody who asked has left. */
  found: Promise<Check | undefined>;
  wanters: (AbortSignal | undefined)[];
}

const keyOf = (game: Game): string => JSON.stringify([game.fen, game.moves, game.result, levelsIn(game)]);

const ABANDONED = Symbol();

/** Gives up between two searches, which leaves the engine fit for the next task. */
const whileWanted = (engine: Searcher, isWanted: () => boolean): Searcher => ({
  name: engine.name,
  newGame: () => engine.newGame(),
  search: (request) => (isWanted() ? engine.search(request) : Promise.reject(ABANDONED)),
});

/** Searches errors deeply before anybody reads advice on them, and stores that if the games are a library's. */
export class Checker {
  /** How many checks have been asked for, and made. */
  readonly progress = { done: 0, total: 0 };
  onProgress: (() => void) | undefined;
  readonly #engines: EnginePool;
  readonly #model: HumanModel;
  readonly #library: Library | undefined;
  readonly #running = new Map<string, Running>();
  /** By game. They make up for a library that could not take them. */
  readonly #made = new LRUCache<string, Check[]>({ max: GAMES_KEPT });
  /** Made without the model. If they were stored, they would stand in the way of better ones. */
  readonly #makeshift = new WeakSet<Check>();

  constructor(engines: EnginePool, model: HumanModel, library?: Library) {
    this.#engines = engines;
    this.#model = model;
    this.#library = library;
  }

  /** With the checks that have been made here since it was loaded, or could not be stored. */
  known({ game, analysis }: AnalysedGame): AnalysedGame {
    const made = this.#made.size > 0 ? this.#made.get(keyOf(game)) : undefined;
    const more = made?.filter(({ ply }) => !checkAt(analysis, ply)) ?? [];
    const checks = [...(analysis.checks ?? []), ...more].sort((a, b) => a.ply - b.ply);
    return { game, analysis: more.length > 0 ? { ...analysis, checks } : analysis };
  }

  /**
   * With these moves checked, unless `unwanted` aborts first. It asks for no more at once than there are engines, so
   * another caller never waits behind all of them.
   */
  async checked(analysed: AnalysedGame, plies: readonly number[], unwanted?: AbortSignal): Promise<AnalysedGame> {
    for (const ply of plies) {
      const unstored = !checkAt(analysed.analysis, ply) && checkAt(this.known(analysed).analysis, ply);
      if (unstored) await this.#keep(analysed.game, unstored);
    }
    const lacks = (ply: number) => !checkAt(this.known(analysed).analysis, ply);
    const lacking = [...new Set(plies)].filter(lacks);
    const limit = pLimit(this.#engines.size);
    this.progress.total += lacking.length;
    await limit
      .map(lacking, async (ply) => {
        // A search that is joined may have been given up just before.
        while (lacks(ply) && !unwanted?.aborted) await this.#join(analysed.game, ply, unwanted);
        this.progress.done++;
        this.onProgress?.();
      })
      .finally(limit.clearQueue);
    return this.known(analysed);
  }

  async #join(game: Game, ply: number, unwanted: AbortSignal | undefined): Promise<void> {
    const key = JSON.stringify([groundOf(game, ply), levelsIn(game)]);
    const wanters: Running['wanters'] = [];
    const running = this.#running.get(key) ?? {
      wanters,
      found: this.#search(game, ply, () => wanters.some((signal) => !signal?.aborted)).finally(() =>
        this.#running.delete(key),
      ),
    };
    running.wanters.push(unwanted);
    this.#running.set(key, running);
    const check = await running.found;
    if (check) await this.#keep(game, check);
  }

  async #search(game: Game, ply: number, isWanted: () => boolean): Promise<Check | undefined> {
    // The model may have to be downloaded, and the engine starts meanwhile.
    const loading = this.#model.weights().catch(() => undefined);
    try {
      return await this.#engines.run(async (engine) => {
        const weights = await loading;
        const check = await checkMove(game, ply, whileWanted(engine, isWanted), weights).catch((error: unknown) => {
          if (error !== ABANDONED) throw error;
          return undefined;
        });
        if (check && !weights) this.#makeshift.add(check);
        return check;
      });
    } catch (error) {
      throw error instanceof EngineFault ? new Problem({ code: 'engineFailed', detail: error.message }) : error;
    }
  }

  async #keep(game: Game, check: Check): Promise<void> {
    const [key, library, { id }] = [keyOf(game), this.#library, game];
    this.#made.set(key, [...(this.#made.get(key) ?? []).filter(({ ply }) => ply !== check.ply), check]);
    if (!library || id === undefined || this.#makeshift.has(check)) return;
    const save = () => {
      const stored = findWholeGame(library, id);
      if (stored && groundOf(stored, check.ply) === groundOf(game, check.ply)) saveCheck(library, stored, check);
    };
    await library.write(save, PATIENCE_MS).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
    });
  }
}
