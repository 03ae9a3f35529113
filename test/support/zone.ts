import { onTestFinished } from 'vitest';

export const LOS_ANGELES = 'America/Los_Angeles';
export const AUCKLAND = 'Pacific/Auckland';

/** Moves this process, and the programs that it starts, to a time zone until the test ends. */
export function liveIn(zone: string): void {
  const before = process.env.TZ;
  process.env.TZ = zone;
  onTestFinished(() => {
    if (before === undefined) delete process.env.TZ;
    else process.env.TZ = before;
  });
}
