import { useQuery } from '@tanstack/react-query';

const CHECK_MS = 30_000;
const NEARLY_FULL = 0.9;

/** Whether the browser has promised not to clear the library. Some ask the user, so it waits until there is one to keep. */
export const usePersistence = (isWanted: boolean) =>
  useQuery({
    queryKey: ['persistence'],
    queryFn: async () => (await navigator.storage?.persist?.()) ?? false,
    enabled: isWanted,
    staleTime: Number.POSITIVE_INFINITY,
  });

export const useRoom = () =>
  useQuery({
    queryKey: ['room'],
    async queryFn() {
      const { usage = 0, quota = Number.POSITIVE_INFINITY } = await navigator.storage.estimate();
      return { megabytes: Math.ceil(usage / 1e6), isNearlyFull: usage > NEARLY_FULL * quota };
    },
    refetchInterval: CHECK_MS,
  }).data;
