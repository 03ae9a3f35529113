import { againstOpponents } from '../comparisons.ts';
import type { Kind, Slice } from '../kind.ts';
import { besideOpponents } from '../sentences.ts';

export const MOVE_CUTS = [10, 15, 20, 25, 30, 35, 40, 50];
const LAST_BOOK_CUT = 15;

export const moveNumber: Kind<'moveNumber'> = {
  dimension: 'moveNumber',
  share: 0.2,
  comparison: againstOpponents,
  slices: ({ table, movesWhere }) =>
    MOVE_CUTS.map((cut) => ({
      value: cut,
      place: `past move ${cut}`,
      inside: movesWhere((row) => (table.number[row] ?? 0) > cut),
      complexity: 0,
      sentence: besideOpponents(`Past move ${cut}`, 'Before that'),
    })),
  retell(candidate, evidence) {
    const { slice, ratio, z } = candidate;
    const gapLate = Math.log(evidence.own.value / evidence.opponents.value);
    const gapEarly = Math.log(evidence.ownElsewhere / evidence.opponentsElsewhere);
    // Knowing one's openings is a strength, and must not be told as a weakness in all the rest of the game.
    const isAboutEarlyMoves = Math.abs(gapEarly) > Math.abs(gapLate) && (z < 0 || Number(slice.value) <= LAST_BOOK_CUT);
    return isAboutEarlyMoves ? { ...candidate, slice: beforeTheCut(slice), ratio: 1 / ratio, z: -z } : candidate;
  },
};

/** Has no tests of its own: it is a move-number finding, told from the other side of the cut. */
export const earlyMoves: Kind<'earlyMoves'> = {
  dimension: 'earlyMoves',
  share: 0,
  comparison: againstOpponents,
  slices: () => [],
};

export function beforeTheCut(slice: Slice): Slice {
  const { games, has } = slice.inside;
  return {
    ...slice,
    kind: earlyMoves,
    place: `up to move ${slice.value}`,
    inside: { games, has: (row) => !has?.(row) },
    sentence: besideOpponents(`Up to move ${slice.value}`, 'After that'),
  };
}
