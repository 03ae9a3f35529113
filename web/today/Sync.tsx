import { useMutation, useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { useEffect } from 'react';
import type { Arrival } from '../../src/api/replies.ts';
import { accountInWords } from '../../src/chess/site.ts';
import { count, momentInWords } from '../../src/wording.ts';
import { Icon } from '../shared/widgets/Icon.tsx';
import { api, post, refreshAll } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';

const POLL_MS = 700;

/** Offers the server a sync on opening, and whenever the player comes back to the tab. The server may decline. */
function useSync() {
  const { player } = useParams();
  const { mutate, data, variables, error, isPending } = useMutation({
    mutationFn: (json: { now?: boolean }) => post(api.home.sync, { query: { player }, json }),
    onSuccess: ({ started }) => started && refreshAll(),
  });
  useEffect(() => {
    const offer = () => document.visibilityState === 'visible' && mutate({});
    offer();
    document.addEventListener('visibilitychange', offer);
    return () => document.removeEventListener('visibilitychange', offer);
  }, [mutate]);

  const arrivals = useQuery({
    queryKey: ['read', 'arrivals while syncing'],
    queryFn: async () => (await (await api.arrivals.$get()).json()).arrivals,
    refetchInterval: ({ state }) => (state.data?.some(({ isRunning }) => isRunning) ? POLL_MS : false),
  }).data;
  // A sync that finds nothing changes the accounts, and no revision that the page would notice.
  const ended = arrivals?.find(({ isRunning }) => !isRunning);
  const endedId = ended?.id;
  useEffect(() => {
    if (endedId !== undefined) refreshAll();
  }, [endedId]);

  return {
    running: arrivals?.find(({ isRunning }) => isRunning),
    /** The sync that this page began, once it is over. */
    outcome: data?.started ? ended : undefined,
    isAsking: isPending && variables.now === true,
    error,
    checkNow: () => mutate({ now: true }),
  };
}

type Account = InferResponseType<typeof api.home.$get>['accounts'][number];

function inWords(accounts: readonly Account[], outcome: Arrival | undefined): string {
  if (accounts.some(({ isStopped }) => isStopped)) return 'The last sync was stopped, so games may be missing.';
  const [last] = accounts
    .flatMap(({ syncedAt }) => syncedAt ?? [])
    .sort()
    .reverse();
  const imported = outcome?.result?.imported;
  const found = imported
    ? `${count(imported, 'new game')}. `
    : imported === 0 && !outcome?.message
      ? 'No new games. '
      : '';
  return `${found}${last ? `Last synced ${momentInWords(last)}.` : 'Never synced.'}`;
}

export function Sync({ accounts }: { accounts: readonly Account[] }) {
  const { running, outcome, isAsking, error, checkNow } = useSync();
  const ofAccounts = accounts.flatMap((account) =>
    account.failure ? `${accountInWords(account)}: ${account.failure}` : [],
  );
  const failures = [
    ...(ofAccounts.length > 0 ? ofAccounts : [!outcome?.isStopped && outcome?.message]),
    error?.message,
  ];
  return (
    <div className="sync">
      <div role="status">
        <p className="quiet">{running ? 'Fetching new games…' : inWords(accounts, outcome)}</p>
        {!running &&
          failures.map(
            (failure) =>
              failure && (
                <p key={failure} className="blunder">
                  {failure}
                </p>
              ),
          )}
      </div>
      <button type="button" className="button plain" disabled={isAsking || running !== undefined} onClick={checkNow}>
        <Icon name="sync" /> Check for new games
      </button>
    </div>
  );
}
