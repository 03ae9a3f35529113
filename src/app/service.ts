import pLimit from 'p-limit';
import { SETTING_ENTRIES, type Settings } from '../choices/settings.ts';
import { EnginePool } from '../engine/pool.ts';
import { isProblem, Problem } from '../problem.ts';
import { saveSettings } from '../store/settings.ts';
import { homeOf, recallHome } from './coaching/home.ts';
import type { Host, LibraryName } from './host.ts';
import { resumeSyncs } from './intake/background-sync.ts';
import { type Backup, type BackupFile, putInPlace, type Restored, withBackup } from './library/backup.ts';
import { closeSession, openSession } from './library/open.ts';
import { importSample, takeStoredAnalyses } from './library/sample.ts';
import { type Copy, setAsideAsDamaged } from './library/set-aside.ts';
import { everyPlayer, rememberPlayer } from './players/players.ts';
import { fitLevelAhead } from './practice/play.ts';
import type { Session, Voice } from './session.ts';
import { settingsOf } from './settings.ts';
import { readInView } from './views.ts';
import { type Shared, Workspace } from './workspace.ts';

/** A page asks for one check at a time, and only a file for more. An engine that has started keeps its memory. */
const MOST_CHECKING_ENGINES = 2;

/** Pawnprint as it runs behind the pages: the user's library, and the sample once it is asked for. */
export class Service implements Shared {
  readonly liveEngine: EnginePool;
  readonly checkingEngines: EnginePool;
  #session: Session;
  #own: Workspace;
  readonly #open = new Set<Workspace>();
  readonly #restores = pLimit(1);
  #sample: Promise<Workspace> | undefined;

  private constructor(session: Session) {
    const { startEngine, cores, isSparing } = session.host;
    this.liveEngine = new EnginePool({ startEngine, workers: 1 });
    this.checkingEngines = new EnginePool({
      startEngine,
      workers: isSparing ? 1 : Math.min(cores, MOST_CHECKING_ENGINES),
    });
    this.#session = session;
    this.#own = this.#keepOpen(session, 'own');
  }

  static async start(host: Host, voice: Voice): Promise<Service> {
    const service = new Service(await openSession(host, 'own', voice));
    // Pages need not wait for a locked library, and the next arrival tries again.
    service.#own
      .cached(everyPlayer, null)
      .then(({ value }) => rememberPlayer(service.#own, value))
      .catch(() => {});
    resumeSyncs(service.#own);
    // Today is about to be opened. If this fails, the page's own request will say why.
    await recallHome(service.#own).catch(() => {});
    readInView(service.#own, {}, homeOf)
      .then(() => fitLevelAhead(service.#own))
      .catch(() => {});
    return service;
  }

  async workspace(name: LibraryName): Promise<Workspace> {
    return name === 'own' ? this.#own : this.sample('stored');
  }

  /** `analyses` says where those come from that it lacks. The first to ask decides. */
  async sample(analyses: 'stored' | 'engine'): Promise<Workspace> {
    this.#sample ??= this.#openSample(analyses).catch((error: unknown) => {
      this.#sample = undefined;
      throw error;
    });
    const sample = await this.#sample;
    sample.analysis.markWatched();
    return sample;
  }

  /** One at a time. */
  restore(file: BackupFile): Promise<Restored> {
    const { host, tell } = this.#session;
    return this.#restores(() =>
      withBackup(host, file, tell, (backup) =>
        this.#putInPlace(backup).catch(async (error: unknown) => {
          if (!isProblem(error, 'libraryDamaged')) throw error;
          const setAside = await this.#setOwnAside();
          return { ...(await this.#putInPlace(backup)), setAside };
        }),
      ),
    );
  }

  settings(): Settings {
    return settingsOf(this.#session);
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    const { library } = this.#session;
    await library.write(() => saveSettings(library, changes));
    if ('player' in changes) for (const workspace of this.#open) workspace.clearCaches();
    if (!SETTING_ENTRIES.some(([name, { restartsAnalysis }]) => restartsAnalysis && name in changes)) return;
    for (const { analysis } of this.#open) analysis.retry();
  }

  close(): void {
    this.liveEngine.close();
    this.checkingEngines.close();
    for (const workspace of this.#open) workspace.close();
  }

  #keepOpen(session: Session, name: LibraryName): Workspace {
    const workspace = new Workspace(session, name, this);
    this.#open.add(workspace);
    return workspace;
  }

  /** If it cannot be moved, it is opened again. */
  async #setOwnAside(): Promise<Copy | null> {
    const { host, say, tell } = this.#session;
    this.#open.delete(this.#own);
    this.#own.close();
    try {
      return setAsideAsDamaged(host);
    } finally {
      this.#session = await openSession(host, 'own', { say, tell });
      this.#own = this.#keepOpen(this.#session, 'own');
    }
  }

  async #putInPlace(backup: Backup): Promise<Restored> {
    const own = this.#own;
    // Or its games would be split between the two libraries.
    if (own.arrivals.running.some(({ isSync }) => !isSync)) throw new Problem({ code: 'stillReading' });
    await own.arrivals.stop(undefined, 'restoring');
    try {
      const restored = await own.change((session) => putInPlace(session, backup));
      own.arrivals.forgetEnded();
      own.analysis.retry();
      return restored;
    } finally {
      resumeSyncs(own);
    }
  }

  async #openSample(analyses: 'stored' | 'engine'): Promise<Workspace> {
    const { host, say, tell } = this.#session;
    const session = await openSession(host, 'sample', { say, tell });
    try {
      await importSample(session);
      if (analyses === 'stored') await takeStoredAnalyses(session);
      return this.#keepOpen(session, 'sample');
    } catch (error) {
      closeSession(session);
      throw error;
    }
  }
}
