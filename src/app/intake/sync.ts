import { accountName, SITES, type Site } from '../../chess/site.ts';
import type { Notice } from '../../notices/notice.ts';
import type { ProblemKind } from '../../notices/words.ts';
import { Problem } from '../../problem.ts';
import { type Handle, saveSyncEnd } from '../../store/accounts.ts';
import { loadRoster } from '../../store/roster.ts';
import { watchForRestore } from '../../store/transfer.ts';
import { resolvePlayer } from '../players/players.ts';
import type { Session } from '../session.ts';
import type { ImportResult } from './import.ts';
import { Intake } from './intake.ts';
import { type SyncRun, type SyncTarget, syncAccount, type Wish } from './sync-account.ts';

export interface SyncRequest extends Wish, Pick<SyncRun, 'signal' | 'pauses' | 'onAnswer'> {
  isKept?: boolean;
  onProgress?: (imported: number) => void;
  onWait?: (notice: Notice, account: Handle) => void;
  /** Runs one account's work, for a caller that has other syncs to the same site. */
  inTurn?: (account: SyncTarget, work: (signal?: AbortSignal) => Promise<void>) => Promise<void>;
}

export interface SyncResult extends ImportResult {
  /** Accounts whose sync stopped early. What had arrived is stored. */
  failed: { site: Site; user: string; kind: ProblemKind; reason: string }[];
}

/** Everybody's, or one player's. */
export function knownAccounts(session: Session, player: string | undefined): SyncTarget[] {
  const name = player === undefined ? null : resolvePlayer(session, player).name;
  const entries = loadRoster(session.library).filter((entry) => (name ?? entry.name) === entry.name);
  const accounts = entries.flatMap((entry) => entry.accounts);
  if (accounts.length > 0) return accounts.map(({ site, user }) => ({ site, user, isKnown: true }));
  throw new Problem({ code: 'noAccounts', name });
}

export async function syncAccounts(
  session: Session,
  targets: readonly SyncTarget[],
  request: SyncRequest,
): Promise<SyncResult> {
  const { library, say } = session;
  const { since, max, all, deleted, pauses, isKept = false, inTurn = (_, work) => work(request.signal) } = request;
  const intake = new Intake(say);
  const failed: SyncResult['failed'] = [];
  const requireNoRestore = watchForRestore(library);
  let imported = 0;

  async function syncOne(target: SyncTarget, signal?: AbortSignal): Promise<void> {
    const onNewGame = () => {
      imported++;
      request.onProgress?.(imported);
    };
    try {
      signal?.throwIfAborted();
      await syncAccount(session, target, {
        intake,
        isKept,
        signal,
        pauses,
        onNewGame,
        onAnswer: request.onAnswer,
        requireNoRestore,
        onWait: (notice) => request.onWait?.(notice, target),
      });
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof Problem) || error.kind === 'library') throw error;
      failed.push({ site: target.site, user: target.user, kind: error.kind, reason: say(error.notice) });
      await library.write(() => saveSyncEnd(library, target, { failure: error.notice }));
    }
  }

  // The two sites side by side, but one request at a time to each.
  const checked = targets.map((target) => ({
    since,
    max,
    all,
    deleted,
    ...target,
    user: accountName(target.site, target.user),
  }));
  const lanes = SITES.map(async (site) => {
    for (const target of checked.filter((each) => each.site === site))
      await inTurn(target, (signal) => syncOne(target, signal));
  });
  await Promise.all(lanes);
  requireNoRestore();
  return { imported, duplicates: intake.games - imported, ...intake.remarks, failed };
}
