import { makeClockReading } from '../../../src/chess/time/clock.ts';

/** `4:07`, with tenths only when they matter. */
export const clockFace = (seconds: number): string =>
  makeClockReading(seconds < 20 ? seconds : Math.floor(seconds)).replace(/^0:0?/, '');

export function timeSpent(seconds: number): string {
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
