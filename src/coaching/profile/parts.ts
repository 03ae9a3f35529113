// Where inside a skill, or across all of them, points are gained or lost.

import type { Person } from '../../explain/person.ts';
import { BOARD_SKILLS, type BoardSkill } from '../../human/situation.ts';
import { twoSidedP } from '../../patterns/statistics.ts';
import { type Cut, isTriedIn } from './cuts.ts';
import { countsOf, estimateOf, isClearOfZero, type Measured, type Rated, standardErrors } from './estimate.ts';
import { skillList } from './lists.ts';
import type { Tallied } from './tallies.ts';
import { partInWords } from './words.ts';

export interface Part extends Measured {
  id: string;
  /** The title of its cut. The parts of one cut have no move in common. */
  cut: string;
  title: string;
  summary: string;
  /** For a weakness, where there is something particular to say. */
  advice: string | null;
}

/** The chance of a false alarm: among all the parts, and among those that would explain a skill that stands out. */
const FALSE_ALARMS = { anywhere: 0.01, within: 0.05 };
/** A smaller figure is not worth a player's attention, however sure it is. */
const LEAST_RATING = 5;
/** A part must have this many times its share of its skill's gain or loss, or it only repeats that. */
const LEAST_CONCENTRATION = 1.5;

function slicesIn(skill: BoardSkill | 'all', cuts: readonly Cut[], { slices }: Tallied) {
  return cuts.flatMap((cut) => {
    const met = cut.slices.flatMap((slice) => {
      const tally = slices.get(slice)?.[skill];
      return isTriedIn(cut, skill) && tally && tally.own.of > 0 ? { cut, slice, tally } : [];
    });
    // One slice alone would be the whole skill again.
    return met.length > 1 ? met : [];
  });
}

export interface Looking {
  tallied: Tallied;
  cuts: readonly Cut[];
  person: Person;
  /** False where the games were chosen in a way that makes every test unfair. */
  isFair: boolean;
}

/** Without a `skill`, of all skills together. `trust` is that of the whole, so that a cut's parts add up to it. */
export function partsOf(
  { tallied, cuts, person, isFair }: Looking,
  skill: (Rated & { id: BoardSkill }) | null,
  trust: number,
): Part[] {
  const id = skill?.id ?? 'all';
  const [whole, tried] = [tallied.whole[id], slicesIn(id, cuts, tallied)];
  const everywhere = [...BOARD_SKILLS, 'all' as const].flatMap((each) => slicesIn(each, cuts, tallied));
  return tried.map(({ cut, slice, tally }) => {
    const estimate = estimateOf(tally, tallied.games, trust);
    const itsShare = (whole.gained * tally.weight) / whole.weight;
    const isLikeWhole = itsShare * tally.gained > 0;
    const bar =
      skill?.standsOut && isLikeWhole ? FALSE_ALARMS.within / tried.length : FALSE_ALARMS.anywhere / everywhere.length;
    const standsOut =
      isFair &&
      twoSidedP(standardErrors(tally)) <= bar &&
      isClearOfZero(estimate) &&
      Math.abs(estimate.rating) >= LEAST_RATING &&
      (!isLikeWhole || tally.gained / itsShare >= LEAST_CONCENTRATION);
    const measured = { ...estimate, standsOut, ...countsOf(tally), list: skillList(id, slice) };
    return {
      id: slice.id,
      cut: cut.title,
      title: slice.title,
      ...measured,
      summary: partInWords(slice, measured, skill, person),
      advice: (standsOut && estimate.rating < 0 && slice.advice) || null,
    };
  });
}
