// A profile as it is shown, with boards in the place of references to moves.

import type { ShownMoment } from '../../history/moments.ts';
import type { Avoidance } from './next-level.ts';
import type { NextLevel, Profile } from './profile.ts';

export interface PlayerProfile extends Profile<ShownMoment> {
  isReader: boolean;
  /** Analysed games that have no result, and so do not count. */
  unfinished: number;
  /** What was left out, and what to know before trusting it. */
  notes: string[];
}

/** One of the player's errors that the next level would rarely make. */
export type OutgrownError = ShownMoment & { avoided: Avoidance };

export interface WholeProfile extends PlayerProfile {
  nextLevel: NextLevel & { errors: OutgrownError[] };
}
