import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

const FIRST_VISIT_MS = 30_000;
const LOOK_MS = 2000;
const UPDATE_CHECK_MS = 3_600_000;

/** Absent in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/** The browser's own offer, which comes once, soon after the page has loaded. */
let installOffer: (Event & { prompt?(): void }) | undefined;
addEventListener('beforeinstallprompt', (offer) => {
  installOffer = offer;
});

export function install(): void {
  installOffer?.prompt?.();
  installOffer = undefined;
}

/** Has the site kept for use offline. On a first visit that waits a while, or for `isDue`, so the first review comes first. */
export function useKeepingOffline(isDue: boolean): void {
  const [hasWaited, setWaited] = useState(Boolean(workers?.controller));
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), FIRST_VISIT_MS);
    return () => clearTimeout(timer);
  }, []);
  useQuery({
    queryKey: ['offline', 'check'],
    async queryFn() {
      const registration = await workers?.register('service-worker.js');
      // Offline this fails, and the version in hand goes on.
      if (registration?.active) await registration.update().catch(() => {});
      return null;
    },
    enabled: isDue || hasWaited,
    staleTime: UPDATE_CHECK_MS,
    refetchInterval: UPDATE_CHECK_MS,
  });
}

export const useOffline = () =>
  useQuery({
    queryKey: ['offline', 'state'],
    async queryFn() {
      const { active, waiting } = (await workers?.getRegistration()) ?? {};
      return { isReady: Boolean(active), hasUpdate: Boolean(active && waiting), canInstall: Boolean(installOffer) };
    },
    refetchInterval: LOOK_MS,
  }).data;

async function update(): Promise<void> {
  const waiting = (await workers?.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  const { port1, port2 } = new MessageChannel();
  const isAlone = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  const isDone = new Promise((resolve) => {
    waiting.onstatechange = () => ['activated', 'redundant'].includes(waiting.state) && resolve(null);
  });
  waiting.postMessage('update', [port2]);
  if (!(await isAlone)) throw new Error("Close Pawnprint's other tabs first: they still use this version.");
  await isDone;
  location.reload();
}

export const useUpdate = () => useMutation({ mutationFn: update });
