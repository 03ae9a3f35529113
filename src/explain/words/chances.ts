// The model's chances in words. Tenths are as fine as it is calibrated.

import { isError } from '../../grading/labels.ts';
import type { Person } from '../person.ts';
import type { ReviewedMove } from '../reviewed-move.ts';

export const MOST = 0.55;
const MANY = 0.25;
export const FEW = 0.35;

/** Undefined for a move that is nothing special in this respect. */
export function howNatural(
  { human, label, marks, san, explanation }: ReviewedMove,
  person: Person,
): string | undefined {
  if (!human || marks.includes('forced') || marks.includes('book')) return undefined;
  const playIt = `at ${person.your} level play it.`;
  // Nobody needs telling that taking back is natural.
  if (!isError(label)) return human.played >= MOST && !san.includes('x') ? `A natural move: most ${playIt}` : undefined;
  // By name, since the sentence before it ends with the better move.
  const why = explanation?.lure ? `, because it ${explanation.lure}` : '';
  return human.played >= MANY
    ? `${san} is tempting${why}: ${human.played >= MOST ? 'most' : 'many'} ${playIt}`
    : undefined;
}

/** `move` is named where it is what nearly all of those who find a good move play. */
export function howFindable(chance: number, move: string | null, { your }: Person): string {
  const tenths = Math.round(10 * chance);
  const some = `${chance < FEW ? 'only ' : ''}${tenths} in 10`;
  const who = tenths === 0 ? 'hardly anybody' : tenths === 10 ? 'nearly everybody' : some;
  return `${who} at ${your} level ${tenths > 1 && tenths < 10 ? 'find' : 'finds'} ${move ?? 'a good move here'}`;
}
