import type { Period } from '../../../src/coaching/periods.ts';
import { dateInWords } from '../../../src/wording.ts';

const SHORT = { day: 'numeric', month: 'short', year: '2-digit', timeZone: 'UTC' } as const;

/** By its last day, as "3 Nov 25", or as much of it as the game's date gives. */
export function periodName({ to }: Period, index: number): string {
  if (!to) return `Period ${index + 1}`;
  return to.length < 'yyyy-mm-dd'.length ? dateInWords(to) : new Date(to).toLocaleDateString('en-GB', SHORT);
}
