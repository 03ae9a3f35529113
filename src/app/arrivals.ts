import { noticeOf, Problem } from '../problem.ts';
import type { Input } from '../sources/input.ts';
import { accountName, SITE_NAMES } from '../sources/site.ts';
import { type ImportOptions, type ImportResult, importGames } from './import.ts';
import { firstOfEachKind } from './intake.ts';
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

/** Of one account, or of all. It outlasts its request, and its arrival holds the outcome, a failure too. */
export function beginSync(
  workspace: Workspace,
  account: SyncTarget | undefined,
  request: Pick<SyncRequest, 'since' | 'max'>,
): void {
  requireOwn(workspace);
  const title = account ? `${accountName(account.site, account.user)} on ${SITE_NAMES[account.site]}` : 'All accounts';
  const targets = account ? [account] : knownAccounts(workspace, undefined);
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
