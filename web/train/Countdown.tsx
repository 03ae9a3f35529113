import { useEffect, useEffectEvent, useState } from 'react';

const TICK_MS = 100;

export interface Timing {
  /** The board is hidden until `start` is called. */
  isWaiting: boolean;
  start(): void;
  /** In seconds. Undefined unless the clock is running. */
  used: number | undefined;
}

/** `seconds` is undefined where no clock runs. A reload starts it afresh. */
export function useCountdown(seconds: number | undefined, startsAtOnce: boolean, onOut: () => void): Timing {
  const [isStarted, setStarted] = useState(startsAtOnce);
  const [used, setUsed] = useState(0);
  const runOut = useEffectEvent(onOut);
  useEffect(() => {
    if (!isStarted || seconds === undefined) return;
    const begun = performance.now();
    const timer = setInterval(() => {
      const now = (performance.now() - begun) / 1000;
      if (now >= seconds) runOut();
      else setUsed(now);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isStarted, seconds]);
  const isTimed = seconds !== undefined;
  return {
    isWaiting: isTimed && !isStarted,
    start: () => setStarted(true),
    used: isTimed && isStarted ? used : undefined,
  };
}

const LOW_SECONDS = 3;

export function Countdown({ seconds, used }: { seconds: number; used: number }) {
  const left = seconds - used;
  return (
    <span
      className={left <= LOW_SECONDS ? 'countdown low' : 'countdown'}
      role="timer"
      aria-live="off"
      aria-label="Seconds left"
    >
      {Math.ceil(left)}
    </span>
  );
}
