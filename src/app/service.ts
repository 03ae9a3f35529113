import { SETTING_ENTRIES, type Settings } from '../choices/settings.ts';
import { EnginePool } from '../engine/pool.ts';
import { isProblem } from '../problem.ts';
import type { Library } from '../store/library.ts';
import { saveSettings } from '../store/settings.ts';
import { resumeSyncs } from './background-sync.ts';
import { type BackupFile, despiteDamage, putInPlace, type Restored, withBackup } from './backup.ts';
import type { Host, LibraryName } from './host.ts';
import { importSample, takeStoredAnalyses } from './sample.ts';
import { closeSession, openSession, type Session, type Voice } from './session.ts';
import { settingsOf } from './settings.ts';
import { type Shared, Workspace } from './workspace.ts';

/** Pawnprint as it runs behind the pages: the user's library, and the sample once it is asked for. */
export class Service implements Shared {
  readonly liveEngine: EnginePool;
  #session: Session;
  #own: Workspace;
  readonly #open = new Set<Workspace>();
  #sample: Promise<Workspace> | undefined;

  private constructor(session: Session) {
    this.liveEngine = new EnginePool({ startEngine: session.host.startEngine, workers: 1 });
    this.#session = session;
    this.#own = this.#keepOpen(session, 'own');
  }

  static async start(host: Host, voice: Voice): Promise<Service> {
    const service = new Service(await openSession(host, 'own', voice));
    // Pages need not wait for a locked library, and the next arrival tries again.
    service.#own.rememberPlayer().catch(() => {});
    resumeSyncs(service.#own);
    // The home page is about to be opened. If this fails, the page's own request will say why.
    service.#own
      .playerView({})
      .then((view) => service.#own.reads.home.get(view))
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

  restore(file: BackupFile): Promise<Restored> {
    const { host, tell } = this.#session;
    return withBackup(host, file, tell, (backup) =>
      this.#putInPlace(backup).catch((error: unknown) => {
        if (isProblem(error, 'libraryDamaged')) this.#closeOwn();
        return despiteDamage(host, error, () => this.#reopenOwn().then(() => this.#putInPlace(backup)));
      }),
    );
  }

  settings(): Settings {
    return settingsOf(this.#session);
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    const { library } = this.#session;
    await library.write(() => saveSettings(library, changes));
    if ('player' in changes) for (const workspace of this.#open) workspace.forgetReads();
    if (!SETTING_ENTRIES.some(([name, { restartsAnalysis }]) => restartsAnalysis && name in changes)) return;
    for (const { analysis } of this.#open) analysis.retry();
  }

  close(): void {
    this.liveEngine.close();
    for (const workspace of this.#open) workspace.close();
  }

  #keepOpen(session: Session, name: LibraryName): Workspace {
    const workspace = new Workspace(session, name, this);
    this.#open.add(workspace);
    return workspace;
  }

  #closeOwn(): void {
    this.#open.delete(this.#own);
    this.#own.close();
  }

  async #reopenOwn(): Promise<void> {
    const { host, say, tell } = this.#session;
    this.#session = await openSession(host, 'own', { say, tell });
    this.#own = this.#keepOpen(this.#session, 'own');
  }

  async #putInPlace(backup: Library): Promise<Restored> {
    const own = this.#own;
    // They would add the old library's accounts to the new one.
    await own.arrivals.stop(undefined);
    const restored = await own.change((session) => putInPlace(session, backup));
    own.arrivals.all = own.arrivals.running;
    own.analysis.retry();
    resumeSyncs(own);
    return restored;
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
