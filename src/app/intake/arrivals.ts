import { DAY_MS } from '../../day.ts';
import { noticeOf } from '../../problem.ts';
import { accountKey, type Handle } from '../../store/accounts.ts';
import { type Memo, notedIn } from '../memo.ts';
import { rememberPlayer } from '../players/players.ts';
import type { Session } from '../session.ts';
import type { ImportResult } from './import.ts';
import { firstOfEachKind } from './intake.ts';
import type { SyncTarget } from './sync-account.ts';

/** One upload or sync. */
export interface Arrival {
  id: number;
  title: string;
  isSync: boolean;
  isRunning: boolean;
  /** It was running when the app last closed, and `games` counts from there. */
  isResumed: boolean;
  /** The user stopped it, or removed its account. */
  isStopped: boolean;
  games: number;
  /** Why it is waiting, or why it failed. */
  message: string | null;
  /** Where it brought one game and nothing else. */
  gameId: string | null;
  /** That game's players. */
  gameTitle: string | null;
  /** With the first remarks of each kind, and how many there were in all. */
  result: (ImportResult & { totals: { skipped: number; notes: number } }) | null;
}

/** Why a sync was cut short. After `closing`, `restoring` and `overtaken` it is taken up again. */
export type StopReason = 'asked' | 'closing' | 'restoring' | 'overtaken' | 'removed';

const KEPT_ARRIVALS = 20;
const REMARKS_OF_A_KIND = 20;

const abridged = ({ imported, duplicates, skipped, notes }: ImportResult): Arrival['result'] => ({
  imported,
  duplicates,
  skipped: firstOfEachKind(skipped, REMARKS_OF_A_KIND),
  notes: firstOfEachKind(notes, REMARKS_OF_A_KIND),
  totals: { skipped: skipped.length, notes: notes.length },
});

/** However many files come after it, or a game that it left out would go untold. */
const isFileWithRemarks = ({ isSync, message, result }: Arrival): boolean =>
  !isSync && (message !== null || (result !== null && result.totals.skipped + result.totals.notes > 0));

const NOTED = 'noted';

/** An arrival in the memo. After a day it is old news, which a server would have dropped by being stopped. */
interface Noted {
  arrival: Arrival;
  endedAt: number;
}

/** The session that games arrive in, and what it has to do about them. */
interface Receiver extends Session {
  clearCaches(): void;
  analysis: { restart(): void };
}

/** Keeps uploads and syncs on record, so that their outcome survives a reload. */
export class Arrivals {
  /** Newest first. */
  all: Arrival[];
  /** The accounts that are being fetched or waiting their turn, by key. */
  readonly accounts = new Map<
    string,
    { target: SyncTarget; arrival: Arrival; stop: AbortController; ended: Promise<unknown> }
  >();
  /** The players whom the user's later accounts have displaced, oldest first, until they say whether those were slips. */
  mistyped: string[] = [];
  /** When each player's accounts were last fetched because a page was opened. */
  readonly syncedOnOpening = new Map<string, number>();
  readonly #receiver: Receiver;
  readonly #memo: Memo | undefined;
  #noted: Noted[];

  constructor(receiver: Receiver, memo?: Memo) {
    this.#receiver = receiver;
    this.#memo = memo;
    const noted = notedIn<Noted[]>(memo, NOTED) ?? [];
    this.#noted = noted.filter(({ endedAt }) => Math.abs(Date.now() - endedAt) < DAY_MS);
    this.all = this.#noted.map(({ arrival }) => arrival);
    if (this.#noted.length < noted.length) this.#note();
  }

  get running(): Arrival[] {
    return this.all.filter(({ isRunning }) => isRunning);
  }

  open(title: string, isSync: boolean): Arrival {
    const id = (this.all[0]?.id ?? 0) + 1;
    const arrival = {
      id,
      title,
      isSync,
      isRunning: true,
      isResumed: false,
      isStopped: false,
      games: 0,
      message: null,
      gameId: null,
      gameTitle: null,
      result: null,
    };
    this.all = [arrival, ...this.all].filter(
      (each, place) => each.isRunning || place < KEPT_ARRIVALS || isFileWithRemarks(each),
    );
    return arrival;
  }

  /** A file that comes again with its encoding is no longer one that was not read. */
  forgetQuestion(title: string): void {
    const isAsking = ({ result }: Arrival) => result?.skipped.some(({ readings }) => readings) ?? true;
    const asked = this.all.findLast((each) => each.title === title && !each.isRunning && isAsking(each));
    this.all = this.all.filter((each) => each !== asked);
  }

  /** After a restore, they tell of another library. */
  forgetEnded(): void {
    this.all = this.running;
    this.#note();
  }

  async receive(arrival: Arrival, work: () => Promise<ImportResult>): Promise<ImportResult> {
    const receiver = this.#receiver;
    try {
      // Before too, since the games that were here may have come from the command line.
      await rememberPlayer(receiver);
      const result = await work();
      await rememberPlayer(receiver);
      arrival.result = abridged(result);
      return result;
    } catch (error) {
      arrival.message = receiver.say(noticeOf(error));
      throw error;
    } finally {
      arrival.isRunning = false;
      receiver.clearCaches();
      if (this.all.includes(arrival)) {
        this.#note();
        if (arrival.games > 0) receiver.analysis.restart();
      }
    }
  }

  /** One sync, or all. Returns how many accounts' syncs it ended. */
  stop(id: number | undefined, reason: StopReason = 'asked'): Promise<number> {
    const stopping = [...this.accounts.values()].filter(({ arrival }) => (id ?? arrival.id) === arrival.id);
    return this.stopAccounts(
      stopping.map(({ target }) => target),
      reason,
    );
  }

  async stopAccounts(handles: readonly Handle[], reason: StopReason): Promise<number> {
    const stopping = handles.flatMap((handle) => this.accounts.get(accountKey(handle)) ?? []);
    for (const { arrival, stop } of stopping) {
      arrival.isStopped = true;
      stop.abort(reason);
    }
    await Promise.all(stopping.map(({ ended }) => ended));
    return stopping.length;
  }

  close(): void {
    this.all = [];
    for (const { stop } of this.accounts.values()) stop.abort('closing' satisfies StopReason);
  }

  #note(): void {
    const times = new Map(this.#noted.map(({ arrival, endedAt }) => [arrival, endedAt]));
    this.#noted = this.all
      .filter(({ isRunning }) => !isRunning)
      .map((arrival) => ({ arrival, endedAt: times.get(arrival) ?? Date.now() }));
    this.#memo?.write(NOTED, JSON.stringify(this.#noted));
  }
}
