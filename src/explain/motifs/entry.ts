import type { Square } from 'chessops/types';
import type { Deed } from '../person.ts';
import type { PlayOut } from '../play-out.ts';

export interface Sighting {
  /** Ends the sentence "Allows Nc7+, …". */
  clause: string;
  /** The attacks that make the tactic, once its move is played. */
  attacks: [Square, Square][];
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
