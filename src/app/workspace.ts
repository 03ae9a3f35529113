import pLimit, { type LimitFunction } from 'p-limit';
import type { Effort } from '../chess/evaluation.ts';
import type { Site } from '../chess/site.ts';
import type { Settings } from '../choices/settings.ts';
import type { EnginePool } from '../engine/pool.ts';
import type { Say } from '../notices/notice.ts';
import { Problem } from '../problem.ts';
import type { Library } from '../store/library.ts';
import { BackgroundAnalysis } from './analysis/background.ts';
import { Checker } from './analysis/checker.ts';
import { Reasons } from './analysis/reasons.ts';
import { Cache, type Dated } from './cache.ts';
import type { Host, LibraryName } from './host.ts';
import { Arrivals } from './intake/arrivals.ts';
import type { BackupFile, Restored } from './library/backup.ts';
import type { ExportProgress } from './library/export.ts';
import type { Memo } from './memo.ts';
import type { Read, Session } from './session.ts';

/** What the user's library and the sample have in common. */
export interface Shared {
  /** One engine for whatever a person is waiting for. */
  liveEngine: EnginePool;
  /** Checks have their own, so that no try or live line waits behind them. */
  checkingEngines: EnginePool;
  settings(): Settings;
  changeSettings(changes: Partial<Settings>): Promise<void>;
  /** Into the user's library. */
  restore(file: BackupFile): Promise<Restored>;
}

/** One game's analysis that somebody asked for, running or waiting its turn. */
export interface Requested {
  id: string;
  effort: Effort;
}

/** A session that stays open behind the pages: its analysis goes on by itself, and its slow reads are cached. */
export class Workspace implements Session {
  readonly host: Host;
  readonly library: Library;
  readonly summaries: Memo;
  readonly say: Say;
  readonly tell: Session['tell'];
  readonly shared: Shared;
  readonly liveEngine: EnginePool;
  readonly reasons: Reasons;
  readonly isSample: boolean;
  readonly analysis: BackgroundAnalysis;
  readonly arrivals: Arrivals;
  readonly requested = new Set<Requested>();
  readonly exports = new Set<ExportProgress>();
  /** The sample is paused by itself, and not for longer than it is open. */
  #isPaused = false;
  readonly #caches = new Map<unknown, Pick<Cache<never, unknown>, 'clear'>>();
  readonly #queues = new Map<string, LimitFunction>();

  constructor({ host, library, summaries, say, tell }: Session, name: LibraryName, shared: Shared) {
    this.host = host;
    this.library = library;
    this.summaries = summaries;
    this.say = say;
    this.tell = tell;
    this.shared = shared;
    this.liveEngine = shared.liveEngine;
    this.reasons = new Reasons(shared.liveEngine, new Checker(shared.checkingEngines, host.model, library), tell);
    this.isSample = name === 'sample';
    this.arrivals = new Arrivals(this, host.endsWithPage && !this.isSample ? host.memo('arrivals') : undefined);
    const choices = (): Settings => ({ ...this.settings(), ...(this.isSample && { effort: 'quick' }) });
    this.analysis = new BackgroundAnalysis(this, choices, [shared.liveEngine, shared.checkingEngines]);
    this.analysis.restart();
  }

  settings(): Settings {
    return { ...this.shared.settings(), ...(this.isSample && { paused: this.#isPaused }) };
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    if (!this.isSample) return this.shared.changeSettings(changes);
    const { paused, player: _ofTheSample, ...rest } = changes;
    this.#isPaused = paused ?? this.#isPaused;
    if (paused !== undefined) this.analysis.retry();
    await this.shared.changeSettings(rest);
  }

  /** For whatever adds games or accounts. */
  requireOwn(): void {
    if (this.isSample) throw new Problem({ code: 'sampleIsClosed' });
  }

  cached<Question, Value>(read: Read<this, Question, Value>, question: Question, size?: number): Promise<Dated<Value>> {
    return this.cacheOf(read, size).get(question);
  }

  cacheOf<Question, Value>(read: Read<this, Question, Value>, size?: number): Cache<Question, Value> {
    if (!this.#caches.has(read))
      this.#caches.set(read, new Cache(this.library, (asked: Question) => read(this, asked), size));
    return this.#caches.get(read) as Cache<Question, Value>;
  }

  /** After a change that the user made, an old answer would look like a fault. */
  clearCaches(unaffected: readonly unknown[] = []): void {
    for (const [read, cache] of this.#caches) if (!unaffected.includes(read)) cache.clear();
  }

  /** For a change that the user waits for. The `unaffected` reads keep their answers. */
  async change<T>(work: (session: Session) => Promise<T>, unaffected?: readonly unknown[]): Promise<T> {
    const result = await work(this);
    this.clearCaches(unaffected);
    return result;
  }

  /** An export that the status tells of, for as long as it is being read. */
  async *exporting(write: (onProgress: (progress: ExportProgress) => void) => AsyncGenerator<string>) {
    const progress = { done: 0, total: 0 };
    this.exports.add(progress);
    try {
      yield* write((now) => Object.assign(progress, now));
    } finally {
      this.exports.delete(progress);
    }
  }

  /** Work of one kind waits its turn. */
  inTurn<T>(kind: Site | 'planning' | 'cards' | Effort, work: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(kind) ?? pLimit(1);
    this.#queues.set(kind, queue);
    return queue(work);
  }

  close(): void {
    this.arrivals.close();
    this.analysis.close();
    this.library.close();
  }
}
