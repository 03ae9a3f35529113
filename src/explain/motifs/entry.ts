import type { Man } from '../board.ts';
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
  /** It is counted, but does not show why the line works. */
  isAside?: boolean;
}

/** Looks at one of the attacker's moves. */
export type Detector = (line: PlayOut, index: number) => Sighting | undefined;
