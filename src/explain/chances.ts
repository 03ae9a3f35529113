// The model's chances in words. Tenths are as fine as it is calibrated.

import { isError } from '../grading/labels.ts';
import type { Person } from './person.ts';
import type { ReviewedMove } from './reviewed-move.ts';

export const MOST = 0.55;
const MANY = 0.25;
export const FEW = 0.35;

/** As the subject of a sentence, with the verb that agrees with it. */
function share(chance: number, { your }: Person, verb: { one: string; several: string }): string {
  const tenths = Math.round(10 * chance);
  if (tenths === 0) return `hardly anybody at ${your} level ${verb.one}`;
  if (tenths === 10) return `nearly everybody at ${your} level ${verb.one}`;
  return `${tenths} in 10 at ${your} level ${tenths === 1 ? verb.one : verb.several}`;
}

const PLAY = { one: 'plays', several: 'play' };
const FIND = { one: 'finds', several: 'find' };

const only = (chance: number): string => (chance >= 0.05 && chance < FEW ? 'only ' : '');

/** Undefined for a move that is nothing special in this respect. */
export function howNatural({ human, label, marks, san }: ReviewedMove, person: Person): string | undefined {
  if (!human || marks.includes('forced') || marks.includes('book')) return undefined;
  // Nobody needs telling that taking back is natural.
  if (!isError(label) && san.includes('x')) return undefined;
  if (human.played >= MOST)
    return `A natural ${isError(label) ? 'error' : 'move'}: most at ${person.your} level play it.`;
  return isError(label) && human.played >= MANY
    ? `It is tempting: ${share(human.played, person, PLAY)} it.`
    : undefined;
}

/** `move` is named where it is what nearly all of those who find a good move play. */
export const howFindable = (chance: number, move: string | null, person: Person): string =>
  `${only(chance)}${share(chance, person, FIND)} ${move ?? 'a good move here'}`;
