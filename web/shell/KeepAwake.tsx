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

/** A phone stops the work when its screen goes off. This holds the screen for only as long as it is on the page. */
export function KeepAwake() {
  const [isOn, setOn] = useState(() => sessionStorage.getItem(KEY) === 'true');
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    sessionStorage.setItem(KEY, String(isOn));
    if (!isOn) return;
    const done = new AbortController();
    holdScreen(done.signal, () => {
      setRefused(true);
      setOn(false);
    });
    return () => done.abort();
  }, [isOn]);
  if (!('wakeLock' in navigator)) return null;
  return (
    <>
      <label className="awake">
        <input type="checkbox" checked={isOn} onChange={({ target }) => setOn(target.checked)} /> Keep screen on
      </label>
      {isRefused && !isOn && (
        <small className="awake-refused" role="status">
          The device refused. Battery saving may be on.
        </small>
      )}
    </>
  );
}
