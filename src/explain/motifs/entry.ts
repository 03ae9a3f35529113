import type { Man } from '../board.ts';
import type { Deed } from '../person.ts';
import type { PlayOut } from '../play-out.ts';

/** How one move makes a line work. `targets` are the men that it aims at, once it is played. */
export type Mechanism = { targets: Man[] } & (
  | { kind: 'fork' | 'doubleAttack' | 'doubleCheck' | 'trap' | 'attack' | 'pileUp' }
  // The one in front comes first.
  | { kind: 'skewer' | 'pin' | 'leavesPinned' | 'attackOnPinned' | 'cannotTake' | 'cannotTakeBack' | 'cannotBlock' }
  | { kind: 'discoveredCheck' | 'discoveredAttack'; by: Man }
  | { kind: 'clearedLine'; by: Man; screen: Man }
  | { kind: 'takesDefender' | 'luresDefender' | 'chasesDefender'; defender: Man }
);

/** Some motifs, such as a mate, have no mechanism to tell. */
export interface Sighting {
  mechanism?: Mechanism;
}

/** All that is known of one motif. */
export interface MotifEntry<Name extends string> {
  name: Name;
  /** Its bit in stored digests, from 0 to 15. Never changed, and never given to another motif. */
  code: number;
  /** A wider motif that is seen whenever this one is. The two give one finding. */
  specialCaseOf?: string;
  habit: Deed;
  /** What a coach would tell a player who has the habit. */
  advice: string;
  /** Among how many of the attacker's first moves it is looked for, if not the usual number. */
  withinMoves?: number;
  /** Looks at one of the attacker's moves. */
  detect(line: PlayOut, index: number): Sighting | undefined;
}
