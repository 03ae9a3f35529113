import type { Game } from '../chess/game.ts';
import { mergeCopies } from './merge.ts';
import { samenessOf } from './sameness.ts';

/** A record that fits more than so many says too little. */
const MOST_FITTING = 10;

function areOneGame(record: Game, copies: readonly Game[]): boolean {
  let merged = record;
  for (const [index, copy] of copies.entries()) {
    if (index > 0 && samenessOf(merged, copy) !== 'same') return false;
    if (index < copies.length - 1) merged = mergeCopies(copy, merged);
  }
  return true;
}

/**
 * Of the known games that a record fits, those that it is certainly a copy of. A record that says little can fit
 * several different games, and then belongs to none of them. `fitting` gives the others that a known game fits.
 */
export function certainCopies<Known extends Game>(
  record: Game,
  fits: readonly Known[],
  fitting: (known: Known) => readonly Game[],
): Known[] {
  if (fits.length > MOST_FITTING) return [];
  const clear = fits.filter((known) => fitting(known).every((other) => samenessOf(other, record) !== 'different'));
  return areOneGame(record, clear) ? clear : [];
}
