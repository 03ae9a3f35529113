import { at } from '../../src/at.ts';

export type Random = () => number;
/** Both ends are included. */
export type Range = readonly [least: number, most: number];

export const between = (random: Random, [least, most]: Range): number =>
  least + Math.floor(random() * (most - least + 1));

export const pick = <T>(random: Random, items: readonly T[]): T => at(items, between(random, [0, items.length - 1]));
