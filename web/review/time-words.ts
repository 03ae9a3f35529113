import type { GameSummary } from '../../src/chess/game-summary.ts';
import { makeClockReading, parseClock } from '../../src/chess/time-control.ts';

/** `4:07`, with tenths only when they matter. */
export const clockFace = (seconds: number): string =>
  makeClockReading(seconds < 20 ? seconds : Math.floor(seconds)).replace(/^0:0?/, '');

export function timeSpent(seconds: number): string {
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** "10 min", or "3 min + 2 s". */
export function timeControlWords({ timeControl, speed }: GameSummary): string | undefined {
  const clock = parseClock(timeControl ?? undefined);
  if (!clock) return speed === 'daily' ? 'Daily' : undefined;
  const initial = timeSpent(clock.initial).replace(' min 0 s', ' min');
  return clock.increment > 0 ? `${initial} + ${clock.increment} s` : initial;
}
