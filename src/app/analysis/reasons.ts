import { LRUCache } from 'lru-cache';
import { probeErrors } from '../../analysis/probe.ts';
import { type AnalysedGame, type Probe, withoutChecks } from '../../chess/evaluation.ts';
import type { Selection } from '../../choices/view.ts';
import { EnginePool } from '../../engine/pool.ts';
import { searchWith, withReply } from '../../practice/search.ts';
import { messageOf } from '../../problem.ts';
import { loadOwnAnalysis } from '../../store/analyses.ts';
import { findWholeGame } from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import { unprobedGames } from '../../store/waiting.ts';
import type { EngineHost, Host } from '../host.ts';
import type { Session, Voice } from '../session.ts';
import { keepProbes } from './analyses.ts';
import { Checker } from './checker.ts';
import { type ChoreOptions, sideBySide, withEngines } from './engines.ts';

const GAMES_KEPT = 200;
/** A broken engine is left alone for this long, or it would hold up every game of a long export. */
const REST_MS = 60_000;

/**
 * Gives reasons to analyses that lack them, at the moment when somebody reads one. Only checks are stored. If the
 * engine fails, the user is told, and games are explained from the lines that they have.
 */
export class Reasons {
  readonly checker: Checker;
  readonly #engines: EnginePool;
  readonly #tell: Voice['tell'];
  readonly #kept = new LRUCache<string, Promise<Probe[]>>({ max: GAMES_KEPT });
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(engines: EnginePool, checker: Checker, tell: Voice['tell']) {
    this.checker = checker;
    this.#engines = engines;
    this.#tell = tell;
  }

  /** With these errors checked, as far as the engine works. */
  async checked(analysed: AnalysedGame, plies: readonly number[]): Promise<AnalysedGame> {
    if (!this.#isResting) await this.checker.checked(analysed, plies).catch((error: unknown) => this.#rest(error));
    return this.checker.known(analysed);
  }

  async explained(analysed: AnalysedGame): Promise<AnalysedGame> {
    const { game, analysis } = this.checker.known(analysed);
    if (analysis.probes || this.#isResting) return { game, analysis };
    const scores = withoutChecks(analysis);
    const key = JSON.stringify([game.fen, game.moves, game.result, scores]);
    const probing = this.#kept.get(key) ?? this.#engines.run((engine) => probeErrors(game, scores, engine));
    this.#kept.set(key, probing);
    try {
      return { game, analysis: { ...analysis, probes: await probing } };
    } catch (error) {
      this.#kept.delete(key);
      this.#rest(error);
      return { game, analysis };
    }
  }

  /** A line in UCI that was cut short after one move, with the engine's way on. */
  async continued(fen: string, line: string[]): Promise<string[]> {
    if (line.length !== 1 || this.#isResting) return line;
    try {
      return await withReply(fen, line, searchWith(this.#engines));
    } catch (error) {
      this.#rest(error);
      return line;
    }
  }

  get #isResting(): boolean {
    return Date.now() - this.#failedAt < REST_MS;
  }

  #rest(error: unknown): void {
    if (!this.#isResting) this.#tell({ code: 'reasonsLacking', detail: messageOf(error) });
    this.#failedAt = Date.now();
  }
}

/** A session, or all that games outside a library need. */
export interface ReasonsSetting extends Pick<Voice, 'tell'> {
  host: EngineHost & Pick<Host, 'model'>;
  library?: Library;
  /** By default one for each core. */
  workers?: number;
}

/** For a command, which has no engine standing by. Each starts only if it is needed. */
export async function withReasons<T>(
  { host, library, tell, workers = host.cores }: ReasonsSetting,
  work: (reasons: Reasons, engines: EnginePool) => Promise<T>,
): Promise<T> {
  const engines = new EnginePool({ startEngine: host.startEngine, workers });
  try {
    return await work(new Reasons(engines, new Checker(engines, host.model, library), tell), engines);
  } finally {
    engines.close();
  }
}

/**
 * Probes the stored analyses that have not been, newest first, and saves each as it is done. No score changes. A
 * failure is told and not thrown, since the games can still be explained from the lines that they have.
 */
export async function addReasons(
  { library, host, tell }: Session,
  selection: Selection,
  options: ChoreOptions,
): Promise<void> {
  async function probe(id: string, engines: EnginePool): Promise<void> {
    const game = findWholeGame(library, id);
    const analysis = game && loadOwnAnalysis(library, game);
    if (!game || !analysis || analysis.probes) return;
    const probes = await engines.run((engine) => probeErrors(game, analysis, engine));
    await library.write(() => keepProbes(library, id, analysis, probes), options.patienceMs);
  }

  const games = unprobedGames(library, selection);
  await withEngines(host, options, (engines) =>
    sideBySide(
      engines,
      games.map(({ id, plies }) => ({ size: plies, run: () => probe(id, engines) })),
      options,
    ),
  ).catch((error: unknown) => tell({ code: 'reasonsLacking', detail: messageOf(error) }));
}
