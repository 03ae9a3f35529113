import { median } from '../measure.ts';
import type { BySide, Side } from './sides.ts';

export interface Timing {
  name: string;
  milliseconds: BySide<number[]>;
}

const MOST_RATIO = 1.1;

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** In the order ABBA, so that a machine that is getting busier or quieter favours neither side. */
export async function alternate(name: string, rounds: number, trial: (side: Side) => Promise<number>): Promise<Timing> {
  const milliseconds: BySide<number[]> = { release: [], checkout: [] };
  for (let round = 0; round < rounds; round++) {
    const order: Side[] = round % 2 === 0 ? ['release', 'checkout'] : ['checkout', 'release'];
    for (const side of order) milliseconds[side].push(await trial(side));
  }
  return { name, milliseconds };
}

export const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export function printTimings(timings: readonly Timing[]): void {
  const rows = timings.map(({ name, milliseconds: { release, checkout } }) => ({
    name,
    'release ms': rounded(median(release), 1),
    'checkout ms': rounded(median(checkout), 1),
    ratio: rounded(median(checkout) / median(release), 2),
    // Other work on the machine only ever adds time, so this tells noise from a real slowing.
    'ratio of fastest': rounded(Math.min(...checkout) / Math.min(...release), 2),
  }));
  console.table(Object.fromEntries(rows.map(({ name, ...row }) => [name, row])));
  const slower = rows.filter(({ ratio }) => ratio > MOST_RATIO).map(({ name }) => name);
  console.log(`Medians over ${MOST_RATIO} times the release's: ${slower.join('; ') || 'none'}.`);
}
