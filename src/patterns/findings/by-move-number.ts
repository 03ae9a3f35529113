import { at } from '../../at.ts';
import type { MoveTable } from '../move-table.ts';
import { movesNumbered } from '../scopes.ts';
import { noveltyOfCut } from '../statistics.ts';
import { againstOpponents } from './comparisons.ts';
import type { FindingKind, Slice } from './kind.ts';
import { besideOpponents } from './sentences.ts';

export const MOVE_CUTS = [10, 15, 20, 25, 30, 35, 40, 50];
/** Some players are lost before the others have left the book. */
const FIRST_CUT = 5;
const LAST_BOOK_CUT = 15;
const FIRST_LATE_CUT = 25;
const TRIED_CUTS = [FIRST_CUT, ...MOVE_CUTS];

/** Of both sides together, so it says nothing of the player. */
function errorSharesBefore({ errors, number }: MoveTable): number[] {
  const numbers = errors.map((row) => number[row] ?? 0);
  return TRIED_CUTS.map(
    (cut) => numbers.reduce((early, each) => (each <= cut ? early + 1 : early), 0) / numbers.length,
  );
}

export const moveNumber: FindingKind = {
  dimension: 'moveNumber',
  share: 0.3,
  comparison: againstOpponents,
  explainedBy: ['clock', 'phase'],
  slices({ table, everything }) {
    const before = errorSharesBefore(table);
    return TRIED_CUTS.map((cut, index) => ({
      value: cut,
      place: `past move ${cut}`,
      inside: movesNumbered(table, everything.games, cut + 1),
      complexity: 0,
      novelty: noveltyOfCut(before[index - 1] ?? 0, at(before, index)),
      elsewhere: () => `up to move ${cut}`,
      sentence: besideOpponents,
    }));
  },
  mayExplain: ({ value }) => Number(value) >= FIRST_LATE_CUT,
  retell(test, evidence) {
    const { slice, ratio, z, correction } = test;
    const gapLate = Math.log(evidence.own.value / evidence.opponents.value);
    const gapEarly = Math.log(evidence.ownElsewhere / evidence.opponentsElsewhere);
    // Knowing one's openings is a strength, and must not be told as a weakness in all the rest of the game.
    const isAboutEarlyMoves = Math.abs(gapEarly) > Math.abs(gapLate) && (z < 0 || Number(slice.value) <= LAST_BOOK_CUT);
    if (!isAboutEarlyMoves) return test;
    // A strength has half a weakness's allowance, and telling the test the other way round must not change its p.
    return {
      ...test,
      slice: beforeTheCut(slice),
      ratio: 1 / ratio,
      z: -z,
      correction: correction * (z > 0 ? 0.5 : 2),
    };
  },
};

/** Has no tests of its own: it is a move-number finding, told from the other side of the cut. */
export const earlyMoves: FindingKind = {
  dimension: 'earlyMoves',
  share: 0,
  comparison: againstOpponents,
  explainedBy: ['opening'],
  slices: () => [],
};

export function beforeTheCut(slice: Slice): Slice {
  const { games, rows } = slice.inside;
  return {
    ...slice,
    kind: earlyMoves,
    place: `up to move ${slice.value}`,
    inside: { games, rows: rows?.map((isPast) => 1 - isPast) },
    there: `up to move ${slice.value}`,
    elsewhere: () => `past move ${slice.value}`,
    sentence: besideOpponents,
  };
}
