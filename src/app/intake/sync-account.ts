import { gameUrl } from '../../chess/origin.ts';
import { accountInWords } from '../../chess/site.ts';
import { spanOf } from '../../day.ts';
import { fetchChesscom } from '../../sources/chesscom.ts';
import type { Fetched, SyncOptions } from '../../sources/http.ts';
import { fetchLichess } from '../../sources/lichess.ts';
import {
  type Bounds,
  findAccount,
  type Handle,
  loadCursor,
  savePendingSync,
  savePlace,
  saveSyncEnd,
  UNBOUNDED,
} from '../../store/accounts.ts';
import { countDeleted, forgetDeleted, wasDeleted } from '../../store/deleted-games.ts';
import { respellAccount } from '../../store/spelling.ts';
import { enrolAccount } from '../players/roster.ts';
import type { Session } from '../session.ts';
import { settingsOf } from '../settings.ts';
import { boundsInWords } from './accounts.ts';
import { storeEntry } from './import.ts';
import type { Intake } from './intake.ts';

/** Which of an account's games are wanted. */
export interface Wish {
  /** Remembered for the account. */
  since?: string;
  /** Stop after this many new games. */
  max?: number;
  /** Forget what was remembered of `since` and `max`. */
  all?: boolean;
  /** Fetch deleted games too. */
  deleted?: boolean;
}

export interface SyncTarget extends Handle, Wish {
  /** The player that a new account belongs to. By default a player of the account's name. */
  player?: string;
  /** Taken from the roster: it keeps to a remembered `max`, and is not put back if it is removed meanwhile. */
  isKnown?: boolean;
  /** The user says that it is theirs, so the pages go to its player. */
  isOwn?: boolean;
}

export interface SyncRun extends Pick<SyncOptions, 'signal' | 'onWait' | 'pauses'> {
  intake: Intake;
  /** For a sync that the app keeps: it is taken up after a restart, and its `max` holds for later ones. */
  isKept: boolean;
  onNewGame(): void;
  /** Inside the write that puts it on the roster. */
  onAnswer?(target: SyncTarget, isNew: boolean): void;
  /** Throws once a restore has taken away the games that were counted. */
  requireNoRestore(): void;
}

const CLIENTS = { lichess: fetchLichess, chesscom: fetchChesscom };

export function siteOptions(session: Session, site: Handle['site']): Omit<SyncOptions, 'from'> {
  const { sites, version } = session.host;
  const { addresses, lichessToken: token, isCrossOrigin, contact = settingsOf(session).contact } = sites;
  return { contact, token, isCrossOrigin, baseUrl: addresses[site], version };
}

/** To name an account and nothing else is to ask for what a `max` left out. */
function boundsFor({ since, max, all, deleted, isKnown }: SyncTarget, remembered: Bounds, isKept: boolean): Bounds {
  const old = all ? UNBOUNDED : remembered;
  const keepsMax = (isKnown || deleted) && since === undefined;
  const newest = max === undefined ? (keepsMax ? old.newest : null) : { most: max, left: max, oldest: null };
  return { since: since ?? old.since, newest: max !== undefined && !isKept ? null : newest };
}

/** Fetches one account's new games, each saved together with the place that the sync has got to. */
export async function syncAccount(session: Session, target: SyncTarget, run: SyncRun): Promise<void> {
  const { library, tell } = session;
  const { site, user } = target;
  const { intake, isKept } = run;
  const account = findAccount(library, target);
  if (target.isKnown && !account) return;
  const bounds = boundsFor(target, account?.bounds ?? UNBOUNDED, isKept);
  const { newest } = bounds;
  const from = Math.max(bounds.since ? spanOf(bounds.since).start : 0, newest?.oldest ?? 0);
  let left = newest?.left || target.max || Number.POSITIVE_INFINITY;
  let taken = 0;
  let cursor = target.deleted ? null : loadCursor(library, target);
  /** As this sync last left it. Once another program has moved it, ours may claim games that are not there. */
  let stored: string | undefined = JSON.stringify(loadCursor(library, target));
  let [isBegun, hasLeftOut] = [false, false];
  /** A stream that is taken up again repeats its last game. */
  let lastUrl: string | null = null;

  // Only once the site has answered, so that a misspelt name leaves no trace.
  function begin(): void {
    isBegun = true;
    if (!target.isKnown)
      for (const other of enrolAccount(library, target, target.player))
        tell({ code: 'playersJoined', name: target.player ?? user, other });
    run.onAnswer?.(target, !account);
    if (target.deleted) forgetDeleted(library, target);
    // From here on the account itself remembers what was asked for.
    if (isKept) savePendingSync(library, { site, user, isKnown: true });
  }

  function take({ entry, at }: Fetched): void {
    const url = entry?.kind === 'game' ? gameUrl(entry.game.tags) : null;
    if (!entry || (url !== null && url === lastUrl)) return;
    lastUrl = url;
    if (url !== null && wasDeleted(library, url)) {
      hasLeftOut = true;
      return;
    }
    intake.record(entry);
    if (entry.kind !== 'game' || !storeEntry(library, intake, entry)) return;
    left--;
    if (++taken === 1) respellAccount(library, target);
    if (newest?.left) Object.assign(newest, { left, oldest: left === 0 ? (at ?? null) : null });
  }

  /** False if the account has been removed. */
  function keepPlace(): boolean {
    if (stored !== JSON.stringify(loadCursor(library, target))) {
      stored = undefined;
      return findAccount(library, target) !== undefined;
    }
    stored = JSON.stringify(cursor);
    return savePlace(library, target, cursor, bounds);
  }

  const saveStep = (step?: Fetched) =>
    library.write(() => {
      run.requireNoRestore();
      if (!isBegun) begin();
      if (!keepPlace()) return false;
      if (step) take(step);
      return !newest || keepPlace();
    });

  for await (const step of CLIENTS[site](user, cursor, { ...run, ...siteOptions(session, site), from })) {
    run.signal?.throwIfAborted();
    cursor = step.cursor;
    const before = taken;
    if (!(await saveStep(step))) return;
    // Only now is it saved.
    if (taken > before) run.onNewGame();
    if (left === 0) break;
  }
  // With room to spare there are no older games to hold back.
  if (newest?.left) bounds.newest = null;
  await saveStep();
  await library.write(() => {
    respellAccount(library, target);
    saveSyncEnd(library, target, { at: new Date() });
  });
  const place = { kind: 'note', file: accountInWords(findAccount(library, target) ?? target), line: 0 } as const;
  const remembered = (isKept || target.since === undefined) && boundsInWords(bounds);
  if (remembered) intake.record({ ...place, notice: { code: 'olderLeftOut', bounds: remembered } });
  if (hasLeftOut) intake.record({ ...place, notice: { code: 'deletedLeftOut', games: countDeleted(library, target) } });
  if (left === 0 && target.max && !isKept)
    intake.record({ ...place, notice: { code: 'maxReached', games: target.max } });
}
