import { useEffect, useState } from 'react';

const KEY = 'pawnprint-awake';

/** The browser takes the lock back whenever the page is hidden. */
function holdScreen(until: AbortSignal, onRefused: () => void): void {
  async function ask() {
    if (document.hidden) return;
    const lock = await navigator.wakeLock.request('screen');
    if (until.aborted) await lock.release();
    else until.addEventListener('abort', () => lock.release());
  }
  const hold = () => ask().catch(onRefused);
  document.addEventListener('visibilitychange', hold, { signal: until });
  hold();
}

export type Awake = ReturnType<typeof useAwake>;

/** A phone stops the work when its screen goes off. If asked to, this holds the screen while there is work. */
export function useAwake(isWorking: boolean) {
  const [isOn, setOn] = useState(() => sessionStorage.getItem(KEY) === 'true');
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    sessionStorage.setItem(KEY, String(isOn));
    if (!isOn || !isWorking) return;
    const done = new AbortController();
    holdScreen(done.signal, () => {
      setRefused(true);
      setOn(false);
    });
    return () => done.abort();
  }, [isOn, isWorking]);
  return { isOn, setOn, isRefused: isRefused && !isOn };
}
