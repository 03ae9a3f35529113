import pLimit from 'p-limit';
import type { Analyst } from '../../analysis/analyst.ts';
import type { Effort } from '../../chess/evaluation.ts';
import type { Settings } from '../../choices/settings.ts';
import { EVERY_GAME } from '../../choices/view.ts';
import type { EnginePool } from '../../engine/pool.ts';
import type { Scale } from '../../grading/labels.ts';
import type { Notice } from '../../notices/notice.ts';
import { breathe } from '../../pause.ts';
import { noticeOf } from '../../problem.ts';
import { loadGoals } from '../../store/goals.ts';
import { waitingGames } from '../../store/waiting.ts';
import { loadHistory } from '../coaching/history.ts';
import { libraryPlayers } from '../players/players.ts';
import { readerAmong } from '../players/whose-games.ts';
import type { Session } from '../session.ts';
import { analyseWaiting } from './analyse-stored.ts';
import type { ChoreOptions } from './engines.ts';
import { addReasons } from './reasons.ts';
import { localAnalyst, type WorkProgress } from './scheduler.ts';
import { settleSharedMoves } from './settle.ts';

/** The ids of the games that the usual player and those on the roster will see first. */
async function firstToRefine({ library, host }: Session, scale: Scale, stop: AbortSignal): Promise<string[]> {
  const everybody = libraryPlayers(library);
  const usual = readerAmong(everybody);
  const ids: string[] = [];
  for (const player of everybody.players.filter((each) => each === usual || each.onRoster)) {
    if (stop.aborted) break;
    const { history } = await loadHistory(library, { player, scale, filter: {} });
    ids.push(...(await host.runJob('firstSeen', { history, goals: loadGoals(library, player) })));
  }
  return ids;
}

/** It takes one game fewer for each of the others' engines that is busy, since a browser has no priorities. */
export const givingWay = (analyst: Analyst, others: readonly Pick<EnginePool, 'busy'>[]): Analyst => ({
  ...analyst,
  get capacity() {
    return Math.max(
      1,
      others.reduce((free, { busy }) => free - busy, analyst.capacity),
    );
  },
});

export interface AnalysisStatus {
  state: 'idle' | 'running' | 'paused';
  /** Null while settling, and while older analyses, or a file's scores, are only being given their reasons. */
  effort: Effort | null;
  /** Whether the positions that games share are being searched. `progress` then counts those. */
  isSettling: boolean;
  progress: WorkProgress | null;
  /** Why it has stopped. */
  problem: Notice | null;
}

type Choices = () => Pick<Settings, 'effort' | 'workers' | 'paused' | 'scale'>;

const CHECK_MS = 2000;
/** An open page asks for the status every second while there is work. */
const UNWATCHED_MS = 4000;

/** Keeps a library analysed, behind whatever a person is waiting for. */
export class BackgroundAnalysis {
  readonly status: AnalysisStatus = { state: 'idle', effort: null, isSettling: false, progress: null, problem: null };
  readonly #session: Session;
  readonly #choices: Choices;
  readonly #awaited: readonly EnginePool[];
  readonly #timer = setInterval(() => this.#check(), CHECK_MS);
  /** Not stored, so that the next start tries them again, perhaps with a better engine. */
  readonly #failed = new Set<string>();
  /** A run that was stopped ends before the next begins. */
  readonly #runs = pLimit(1);
  /** In the order in which they are made. */
  readonly #passes: ((stop: AbortSignal) => Promise<void>)[] = [
    (stop) => this.#analyse('quick', stop),
    (stop) => settleSharedMoves(this.#session, this.#choreOptions(stop, true)),
    (stop) => this.#refine(stop),
    (stop) => addReasons(this.#session, EVERY_GAME, this.#choreOptions(stop, false)),
  ];
  #stop = new AbortController();
  #analyst: Analyst | undefined;
  #seenRevision = -1;
  /** Set only for work that is wanted for as long as somebody looks at it. */
  #watchedAt: number | undefined;
  #isResting = false;

  /** `awaited` are the engines that work for whoever is at the page. */
  constructor(session: Session, choices: Choices, awaited: readonly EnginePool[]) {
    this.#awaited = awaited;
    this.#session = session;
    this.#choices = choices;
  }

  /** Drops the games in hand and begins again with today's games and settings. */
  restart(): void {
    this.#halt();
    this.#isResting = false;
    const { signal } = this.#stop;
    const { paused } = this.#choices();
    Object.assign(this.status, { state: paused ? 'paused' : 'running', problem: null });
    if (!paused) this.#runs(() => this.#work(signal));
  }

  /** The same, with the games that have failed. */
  retry(): void {
    this.#failed.clear();
    this.restart();
  }

  /** From now on the work rests whenever this has not been called for a while. */
  markWatched(): void {
    this.#watchedAt = performance.now();
    if (this.#isResting) this.restart();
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
      for (const pass of this.#passes) {
        // Each looks through the whole library, and a page that is opening goes first.
        await breathe();
        if (!stop.aborted) await pass(stop);
      }
    } catch (error) {
      if (!stop.aborted) this.status.problem = noticeOf(error);
    }
    if (stop.aborted) return;
    Object.assign(this.status, { state: 'idle', effort: null, isSettling: false, progress: null });
  }

  async #refine(stop: AbortSignal): Promise<void> {
    const { effort } = this.#choices();
    if (effort !== 'quick') await this.#analyse(effort, stop);
  }

  async #analyse(effort: Effort, stop: AbortSignal): Promise<void> {
    const start = localAnalyst(this.#session.host, { workers: this.#choices().workers, background: true });
    const { failed } = await analyseWaiting(this.#session, EVERY_GAME, {
      effort,
      stop,
      except: this.#failed,
      first: effort === 'quick' ? undefined : () => firstToRefine(this.#session, this.#choices().scale, stop),
      patienceMs: Number.POSITIVE_INFINITY,
      startAnalyst: async (games) => {
        this.#analyst = await start(games);
        return givingWay(this.#analyst, this.#awaited);
      },
      onProgress: (progress) => !stop.aborted && Object.assign(this.status, { effort, isSettling: false, progress }),
    });
    for (const { id } of failed) this.#failed.add(id);
  }

  #choreOptions(stop: AbortSignal, isSettling: boolean): ChoreOptions {
    return {
      workers: this.#choices().workers,
      background: true,
      stop,
      patienceMs: Number.POSITIVE_INFINITY,
      onProgress: (progress) => !stop.aborted && Object.assign(this.status, { effort: null, isSettling, progress }),
    };
  }

  #check(): void {
    const isLeft = performance.now() - (this.#watchedAt ?? Number.POSITIVE_INFINITY) > UNWATCHED_MS;
    if (!isLeft) this.#noticeNewGames();
    else if (this.status.state === 'running') {
      this.#isResting = true;
      this.status.state = 'paused';
      this.#halt();
    }
  }

  /** Games may come from a sync that is still running, or from the command line. */
  #noticeNewGames(): void {
    const { state, effort, problem } = this.status;
    if (state === 'paused' || effort === 'quick' || problem) return;
    try {
      const { library } = this.#session;
      const { revision } = library;
      if (revision === this.#seenRevision) return;
      this.#seenRevision = revision;
      const isNew = ({ id }: { id: string }) => !this.#failed.has(id);
      if (state === 'idle' || waitingGames(library, { effort: 'quick' }, EVERY_GAME).some(isNew)) this.restart();
    } catch (error) {
      this.status.problem = noticeOf(error);
    }
  }
}
