// What people lose in a position, by its signs. `trainer/usual-loss.ts` fits the table.

import type { BoardSkill, Signs } from './situation.ts';
import table from './usual-loss.json' with { type: 'json' };

const FACTORS: Record<string, Record<string, number | undefined> | undefined> = table.factors;

/** In points of the result, for players of all levels together. */
export function usualLossOf(signs: Signs): number {
  let loss = table.mean;
  for (const [sign, value] of Object.entries(signs)) loss *= FACTORS[sign]?.[value] ?? 1;
  return loss;
}

/** What a skill's losses are multiplied by, for players who are rated so much higher. */
export const lossesAtGap = (skill: BoardSkill, gap: number): number => table.for100Points[skill] ** (gap / 100);
