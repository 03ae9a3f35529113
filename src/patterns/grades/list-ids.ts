import type { Outcome } from '../../chess/game.ts';
import type { Area } from './areas.ts';
import type { ShownGrade } from './grade.ts';

export const SIDES = ['own', 'opponents'] as const;
export type Side = (typeof SIDES)[number];

/** What a list holds of its area: the games, those with one outcome, or one side's moves of one grade. */
export type Holding = 'games' | Outcome | `${Side}-${ShownGrade}`;

/** The opening is last, so that its name can hold any character. */
const PARTS = ['color', 'speed', 'phase', 'band', 'opening'] as const;
const LIST_ID = new RegExp(`^grades/([a-z-]+)${PARTS.map((part) => `(?:/${part}:(.+?))?`).join('')}$`);

/** Such as "grades/own-blunder/color:black/band:6/opening:Scotch Game". */
export const listIdOf = (holding: Holding, area: Area): string =>
  ['grades', holding, ...PARTS.flatMap((part) => (area[part] === undefined ? [] : `${part}:${area[part]}`))].join('/');

/** Nothing is checked but the form: a part with an unknown value matches no move. */
export function parseListId(id: string): { holding: string; area: Area } | undefined {
  const [, holding, color, speed, phase, band, opening] = LIST_ID.exec(id) ?? [];
  if (holding === undefined) return undefined;
  return { holding, area: { color, speed, phase, band: band && Number(band), opening } as Area };
}
