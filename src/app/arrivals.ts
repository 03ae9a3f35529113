import type { Whose } from '../choices/view.ts';
import { noticeOf, Problem } from '../problem.ts';
import type { Input } from '../sources/input.ts';
import { accountName, SITE_NAMES } from '../sources/site.ts';
import { listOf } from '../wording.ts';
import { type ImportOptions, type ImportResult, importGames } from './import.ts';
import { firstOfEachKind } from './intake.ts';
import { accountsOf } from './roster.ts';
import { knownAccounts, type SyncRequest, type SyncTarget, syncAccounts } from './sync.ts';
import type { Arrival, Workspace } from './workspace.ts';

const KEPT_ARRIVALS = 20;
const REMARKS_OF_A_KIND = 20;

function requireOwn(workspace: Workspace): void {
  if (workspace.isSample) throw new Problem({ code: 'sampleIsClosed' });
}

const abridged = ({ imported, duplicates, skipped, notes }: ImportResult): Arrival['result'] => ({
  imported,
  duplicates,
  skipped: firstOfEachKind(skipped, REMARKS_OF_A_KIND),
  notes: firstOfEachKind(notes, REMARKS_OF_A_KIND),
  totals: { skipped: skipped.length, notes: notes.length },
});

/** Keeps an upload or a sync on record, so that its outcome survives a reload. */
async function receive(workspace: Workspace, title: string, work: (arrival: Arrival) => Promise<ImportResult>) {
  const { arrivals } = workspace;
  const arrival: Arrival = {
    id: (arrivals[0]?.id ?? 0) + 1,
    title,
    isRunning: true,
    games: 0,
    message: null,
    result: null,
  };
  arrivals.unshift(arrival);
  arrivals.splice(KEPT_ARRIVALS);
  try {
    // Before too, since the games that were here may have come from the command line.
    await workspace.rememberPlayer();
    const result = await work(arrival);
    await workspace.rememberPlayer();
    arrival.result = abridged(result);
    return result;
  } catch (error) {
    arrival.message = workspace.say(noticeOf(error));
    throw error;
  } finally {
    arrival.isRunning = false;
    workspace.forgetReads();
    if (arrival.games > 0) workspace.analysis.restart();
  }
}

export function upload(workspace: Workspace, input: Input, options: ImportOptions): Promise<ImportResult> {
  requireOwn(workspace);
  return receive(workspace, input.name, (arrival) =>
    importGames(workspace, [input], { ...options, onGame: () => arrival.games++ }),
  );
}

/** It outlasts its request, and its arrival holds the outcome, a failure too. */
function syncInBackground(
  workspace: Workspace,
  title: string,
  targets: SyncTarget[],
  request: Pick<SyncRequest, 'since' | 'max'>,
): void {
  const sync = async (arrival: Arrival) => {
    const result = await syncAccounts(workspace, targets, {
      ...request,
      onProgress: (games) => Object.assign(arrival, { games, message: null }),
      onWait: (notice) => Object.assign(arrival, { message: workspace.say(notice) }),
    });
    arrival.message = result.failed.map(({ reason }) => reason).join(' ') || null;
    return result;
  };
  receive(workspace, title, (arrival) => workspace.inTurn('sync', () => sync(arrival))).catch(() => {});
}

const titleOf = ({ site, user }: SyncTarget): string => `${accountName(site, user)} on ${SITE_NAMES[site]}`;

/** Of one account, or of all. */
export function beginSync(
  workspace: Workspace,
  account: SyncTarget | undefined,
  request: Pick<SyncRequest, 'since' | 'max'>,
): void {
  requireOwn(workspace);
  if (account) syncInBackground(workspace, titleOf(account), [account], request);
  else syncInBackground(workspace, 'All accounts', knownAccounts(workspace, undefined), request);
}

/** The sites ask programs to go gently, and a page may be opened many times in a row. */
const LEAST_SYNC_GAP_MS = 60_000;

/** Fetches a player's new games, if the setting allows it or they have asked. False if nothing was started. */
export function syncOnOpening(workspace: Workspace, player: Whose, isAsked: boolean): boolean {
  const accounts = accountsOf(workspace, player);
  const isDue = Date.now() - (workspace.openingSyncs.get(player.name) ?? 0) >= LEAST_SYNC_GAP_MS;
  const isBusy = workspace.arrivals.some(({ isRunning }) => isRunning);
  if (accounts.length === 0 || isBusy || !(isAsked || (isDue && workspace.shared.settings().syncOnOpening)))
    return false;
  workspace.openingSyncs.set(player.name, Date.now());
  syncInBackground(workspace, listOf(accounts.map(titleOf)), accounts, {});
  return true;
}
