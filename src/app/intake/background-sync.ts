import { accountInWords, accountName } from '../../chess/site.ts';
import type { Whose } from '../../choices/view.ts';
import { Problem } from '../../problem.ts';
import {
  accountKey,
  deletePendingSync,
  findAccount,
  type Handle,
  loadPendingSyncs,
  saveSyncEnd,
  saveSyncStart,
} from '../../store/accounts.ts';
import type { Library } from '../../store/library.ts';
import { count, listOf } from '../../wording.ts';
import { requireNoJoin, usualOwnerOf } from '../players/roster.ts';
import type { Workspace } from '../workspace.ts';
import { accountsOf } from './accounts.ts';
import type { Arrival, StopReason } from './arrivals.ts';
import { chooseAccount } from './own-account.ts';
import { knownAccounts, type SyncRequest, syncAccounts } from './sync.ts';
import type { SyncTarget, Wish } from './sync-account.ts';

const MOST_NAMED = 2;

const titleOf = (library: Library, targets: readonly Handle[]): string =>
  targets.length > MOST_NAMED
    ? count(targets.length, 'account')
    : listOf(targets.map((target) => accountInWords(findAccount(library, target) ?? target)));

/** An account waits only behind its own site's, and not at all once it is stopped. */
function turnsFor(workspace: Workspace): SyncRequest['inTurn'] {
  const { library, arrivals } = workspace;
  return async (target, work) => {
    const signal = arrivals.accounts.get(accountKey(target))?.stop.signal;
    await new Promise<void>((resolve, reject) => {
      const giveUp = () => resolve();
      signal?.addEventListener('abort', giveUp);
      if (signal?.aborted) giveUp();
      const begin = () => {
        signal?.removeEventListener('abort', giveUp);
        return work(signal);
      };
      workspace.inTurn(target.site, begin).then(resolve, reject);
    });
    const reason: StopReason | undefined = signal?.reason;
    if (reason === 'closing') return;
    await library.write(() => {
      if (reason !== 'restoring') deletePendingSync(library, target);
      if (reason === 'asked') saveSyncEnd(library, target, 'stopped');
    });
    arrivals.accounts.delete(accountKey(target));
  };
}

async function syncInto(workspace: Workspace, arrival: Arrival, targets: readonly SyncTarget[]) {
  const { library, say } = workspace;
  const about = (account: Handle, text: string) => (targets.length > 1 ? `${accountInWords(account)}: ${text}` : text);
  const result = await syncAccounts(workspace, targets, {
    isKept: true,
    inTurn: turnsFor(workspace),
    onAnswer: (target, isNew) => target.isOwn && chooseAccount(workspace, target, isNew),
    onProgress(games) {
      Object.assign(arrival, { games, message: null });
      if (games === 1) arrival.title = titleOf(library, targets);
    },
    onWait: (notice, account) => Object.assign(arrival, { message: about(account, say(notice)) }),
  });
  arrival.title = titleOf(library, targets);
  const failures = result.failed.map((each) => about(each, each.reason));
  const stop = arrival.isStopped ? [say({ code: 'syncStopped' })] : [];
  arrival.message = [...stop, ...failures].join(' ') || null;
  return result;
}

/** It outlasts its request, and its arrival holds the outcome, a failure too. Accounts that are being fetched already are left to that. */
async function syncInBackground(
  workspace: Workspace,
  asked: readonly SyncTarget[],
  isResumed = false,
): Promise<boolean> {
  const { library, arrivals } = workspace;
  const targets = asked.filter((target) => !arrivals.accounts.has(accountKey(target)));
  if (targets.length === 0) return false;
  const arrival = Object.assign(arrivals.open(titleOf(library, targets), true), { isResumed });
  const saved = library.write(() => {
    for (const target of targets) saveSyncStart(library, target);
  });
  const ended = arrivals
    .receive(arrival, () => saved.then(() => syncInto(workspace, arrival, targets)))
    .catch(() => {
      for (const [key, each] of arrivals.accounts) if (each.arrival === arrival) arrivals.accounts.delete(key);
    });
  for (const target of targets)
    arrivals.accounts.set(accountKey(target), { target, arrival, stop: new AbortController(), ended });
  await saved;
  return true;
}

function requireClearOwner(library: Library, target: SyncTarget): void {
  if (target.player !== undefined) requireNoJoin(library, target.player, { [target.site]: [target.user] });
  const owner = target.player === undefined ? usualOwnerOf(library, target) : undefined;
  const isNamesake = ({ site, user }: SyncTarget) =>
    site !== target.site && user.toLowerCase() === target.user.toLowerCase();
  if (owner?.accounts.some(isNamesake) && !owner.claims.some(({ key }) => key === accountKey(target)))
    throw new Problem({ code: 'handleOnOtherSite', name: owner.name, account: accountInWords(target) });
}

/** What the user called theirs before on that site. A stranger's thousands of games must not keep their own waiting. */
const ownBefore = ({ library, arrivals }: Workspace, meant: Handle): SyncTarget[] =>
  [...arrivals.accounts]
    .filter(([key, { target }]) => target.isOwn && target.site === meant.site && key !== accountKey(meant))
    .flatMap(([, { target }]) => findAccount(library, target) ?? [])
    .map(({ site, user }) => ({ site, user, isKnown: true }));

/** Of one account, or of all. With `askFirst`, it refuses to make two people one. */
export async function beginSync(
  workspace: Workspace,
  account: SyncTarget | undefined,
  { askFirst, ...wish }: Wish & { askFirst?: boolean },
): Promise<void> {
  workspace.requireOwn();
  const { library, arrivals } = workspace;
  const named = account && { ...account, user: accountName(account.site, account.user) };
  if (named && askFirst) requireClearOwner(library, named);
  const targets = (named ? [named] : knownAccounts(workspace, undefined)).map((target) => ({ ...target, ...wish }));
  // A second click changes nothing, but another wish for an account takes the place of the first.
  const running = named && arrivals.accounts.get(accountKey(named));
  if (running && JSON.stringify(running.target) !== JSON.stringify(targets[0])) await arrivals.stop(running.arrival.id);
  const overtaken = named?.isOwn ? ownBefore(workspace, named) : [];
  await arrivals.stopAccounts(overtaken, 'overtaken');
  await syncInBackground(workspace, targets);
  await syncInBackground(workspace, overtaken, true);
}

/** Takes up what was running when the app last closed. */
export function resumeSyncs(workspace: Workspace): void {
  const resume = async () => syncInBackground(workspace, loadPendingSyncs(workspace.library), true);
  resume().catch(() => {});
}

/** After the roster has changed. Removing an account takes it off the pending syncs. */
export function stopRemovedSyncs({ library, arrivals }: Workspace): void {
  const pending = loadPendingSyncs<SyncTarget>(library).map(accountKey);
  for (const [key, { stop, arrival }] of arrivals.accounts) {
    if (pending.includes(key)) continue;
    arrival.isStopped = true;
    stop.abort('removed' satisfies StopReason);
  }
}

/** Each is named after those of its accounts that are not done yet. */
export const runningSyncs = ({ library, arrivals }: Workspace) =>
  arrivals.running
    .filter(({ isSync }) => isSync)
    .map(({ id, title, games, message, isResumed }) => {
      const left = [...arrivals.accounts.values()].flatMap(({ arrival, target }) => (arrival.id === id ? target : []));
      return { id, title: titleOf(library, left) || title, games, message, isResumed };
    });

/** The sites ask programs to go gently, and a page may be opened many times in a row. */
const LEAST_SYNC_GAP_MS = 60_000;

const isRecent = (time: string | null): boolean => Math.abs(Date.now() - Date.parse(time ?? '')) < LEAST_SYNC_GAP_MS;

/** Fetches a player's new games, if the setting allows it or they have asked. False if nothing was started. */
export async function syncOnOpening(workspace: Workspace, player: Whose, isAsked: boolean): Promise<boolean> {
  const accounts = accountsOf(workspace, player).filter(
    ({ isStopped, syncedAt }) => isAsked || !(isStopped || isRecent(syncedAt)),
  );
  const isDue =
    performance.now() - (workspace.arrivals.syncedOnOpening.get(player.name) ?? Number.NEGATIVE_INFINITY) >=
    LEAST_SYNC_GAP_MS;
  if (!(isAsked || (isDue && workspace.settings().syncOnOpening))) return false;
  if (accounts.length > 0) workspace.arrivals.syncedOnOpening.set(player.name, performance.now());
  return syncInBackground(
    workspace,
    accounts.map(({ site, user }) => ({ site, user, isKnown: true })),
  );
}
