import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, post, refreshAll } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';

const POLL_MS = 700;

/** Offers the server a sync on opening, and whenever the player comes back to the tab. The server may decline. */
export function useSync() {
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
