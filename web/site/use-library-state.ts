import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { tab } from './tab.ts';

const POLL_MS = 2000;
/** Longer than the library's longest single step, on a slow device. */
const SILENCE_MS = 8000;

export const useLibraryState = () =>
  useQuery({ queryKey: ['library state'], queryFn: () => tab.state(), refetchInterval: POLL_MS });

/** Why nothing answers, if nothing does. */
export function useSilence(): 'failed' | 'otherTab' | undefined {
  const { isFetching, dataUpdatedAt } = useLibraryState();
  const [silence, setSilence] = useState<'failed' | 'otherTab'>();
  useEffect(() => {
    setSilence(undefined);
    if (!isFetching) return;
    const since = performance.now();
    const timer = setInterval(() => {
      const isLong = performance.now() - since > SILENCE_MS;
      setSilence(tab.hasFailed ? 'failed' : isLong && !tab.isLeading ? 'otherTab' : undefined);
    }, POLL_MS / 2);
    return () => clearInterval(timer);
  }, [isFetching, dataUpdatedAt]);
  return silence;
}
