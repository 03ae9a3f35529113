import type { Analyst } from '../analysis/analyst.ts';
import { analyseWaiting } from '../app/analyse.ts';
import type { Settings } from '../app/settings.ts';
import type { Effort } from '../chess/evaluation.ts';
import { startLocalAnalyst } from '../engine/local-analyst.ts';
import type { EngineOptions } from '../engine/program.ts';
import { describeFailure } from '../problem.ts';
import type { Library } from '../store/library.ts';
import { countGames } from '../store/listing.ts';
import type { AnalysisStatus } from './contract.ts';

const CHECK_MS = 2000;

/** Keeps a library analysed: a quick pass over everything, then the effort set, behind anything a person waits for. */
export class BackgroundAnalysis {
  readonly status: AnalysisStatus = { state: 'idle', effort: null, progress: null, problem: null };
  readonly #library: Library;
  readonly #engine: EngineOptions;
  readonly #settings: () => Pick<Settings, 'effort' | 'workers' | 'paused'>;
  readonly #timer = setInterval(() => this.#noticeNewGames(), CHECK_MS).unref();
  #run: Promise<void> = Promise.resolve();
  #stop = new AbortController();
  #analyst: Analyst | undefined;
  #seenRevision = -1;

  constructor(
    library: Library,
    engine: EngineOptions,
    settings: () => Pick<Settings, 'effort' | 'workers' | 'paused'>,
  ) {
    this.#library = library;
    this.#engine = engine;
    this.#settings = settings;
  }

  /** Drops the games in hand and begins again with today's games and settings. */
  restart(): void {
    this.#halt();
    const { signal } = this.#stop;
    const { paused } = this.#settings();
    Object.assign(this.status, { state: paused ? 'paused' : 'running', problem: null });
    if (!paused) this.#run = this.#run.then(() => this.#work(signal));
  }

  async settled(): Promise<void> {
    for (let run: Promise<void> | undefined; run !== this.#run || this.status.state === 'paused'; ) {
      run = this.#run;
      await Promise.all([run, new Promise((resolve) => setTimeout(resolve, 100))]);
    }
  }

  close(): void {
    clearInterval(this.#timer);
    this.#halt();
  }

  #halt(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#analyst?.close();
  }

  async #work(stop: AbortSignal): Promise<void> {
    try {
      for (const effort of new Set<Effort>(['quick', this.#settings().effort])) {
        if (!stop.aborted) await this.#pass(effort, stop);
      }
    } catch (error) {
      if (!stop.aborted) this.status.problem = describeFailure(error);
    }
    if (!stop.aborted) Object.assign(this.status, { state: 'idle', effort: null, progress: null });
  }

  async #pass(effort: Effort, stop: AbortSignal): Promise<void> {
    const settings = { ...this.#engine, workers: this.#settings().workers, background: true };
    await analyseWaiting(this.#library, {
      effort,
      stop,
      skipFailed: true,
      startAnalyst: async (games) => {
        this.#analyst = await startLocalAnalyst(settings, games);
        return this.#analyst;
      },
      onProgress: (progress) => !stop.aborted && Object.assign(this.status, { effort, progress }),
    });
  }

  /** Games may come from a sync that is still running, or from the command line. */
  #noticeNewGames(): void {
    const { state, effort, problem } = this.status;
    if (state === 'paused' || effort === 'quick' || problem) return;
    try {
      const { revision } = this.#library;
      if (revision === this.#seenRevision) return;
      this.#seenRevision = revision;
      const { games, analysed, failed } = countGames(this.#library);
      if (state === 'idle' || games > analysed + failed) this.restart();
    } catch (error) {
      this.status.problem = describeFailure(error);
    }
  }
}
