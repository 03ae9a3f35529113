// Errors that come by chance, beside those of a game's plot. They are what the findings are about.

import type { Range } from './chance.ts';

export interface Lapses {
  /** For each move. */
  rate: number;
  lossCp: Range;
  /** While a plot is still open, no lapse leaves a side below this. */
  floorCp: number;
}

const USUAL: Lapses = { rate: 0.04, lossCp: [80, 300], floorCp: -180 };
const LATE: Lapses = { ...USUAL, rate: 0.6, lossCp: [120, 350] };
const IN_FRENCH: Lapses = { rate: 0.6, lossCp: [210, 400], floorCp: -380 };
const OPPONENT: Lapses = { ...USUAL, rate: 0.1 };
/** An opponent who is ahead too soon gives it back, or the player would have nothing left to lose. */
const GIVING_BACK: Lapses = { ...USUAL, rate: 0.5, lossCp: [120, 400] };

const LATE_AFTER_MOVE = 25;
const FRENCH_UP_TO_MOVE = 15;
export const AHEAD_CP = 120;

export function playersLapses(number: number, isFrench: boolean): Lapses {
  if (number > LATE_AFTER_MOVE) return LATE;
  return isFrench && number <= FRENCH_UP_TO_MOVE ? IN_FRENCH : USUAL;
}

export function opponentsLapses(number: number, isAheadTooSoon: boolean): Lapses {
  if (number > LATE_AFTER_MOVE) return USUAL;
  return isAheadTooSoon ? GIVING_BACK : OPPONENT;
}
