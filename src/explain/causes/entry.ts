import type { Consequence } from '../consequence.ts';
import type { Facts } from '../facts.ts';
import type { Family } from '../families.ts';
import type { Ply } from '../ply.ts';

export interface Reason {
  /** The cause and its price. One that is about the refutation never names the better move. */
  text: string;
  /** For the game's story, to follow "which": "left the queen to be taken". */
  gist: string;
  about: 'refutation' | 'better';
  /** That line, as far as the text speaks of it. */
  shown: readonly Ply[];
  /** The win of material, or the mate, that the text claims. */
  claim?: Consequence;
  /** What the better move does about it, to follow that move: "defends it". */
  remedy?: string;
}

/** All that is known of one cause. */
export interface CauseEntry<Name extends string> {
  name: Name;
  /** It claims no material and no mate, and stays only while `bench:reasons` finds it rare in good moves. */
  isQuiet?: true;
  title: string;
  family: Family;
  /** To go before "decided 12 of your losses". */
  habit: string;
  /** What a coach would tell a player who has the habit. */
  advice: string;
  detect(facts: Facts): Reason | undefined;
}
