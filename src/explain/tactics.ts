import type { Sighting } from './motifs/entry.ts';
import { MOTIF_ENTRIES, type Motif } from './motifs.ts';
import type { PlayOut } from './play-out.ts';

export interface Tactic extends Sighting {
  motif: Motif;
  /** The index in the line of the move that makes it. */
  index: number;
}

/** What comes later is mostly a short search's guess, or mopping up. A line that mates is believed to its end. */
const USUAL_MOVES = 2;

/** Each motif that the line shows, at its first appearance. */
export function tacticsIn(line: PlayOut): Tactic[] {
  return MOTIF_ENTRIES.flatMap(({ name, detect, withinMoves = USUAL_MOVES }) => {
    const end = line.mates ? line.plies.length : Math.min(line.plies.length, 2 * withinMoves);
    for (let index = 0; index < end; index += 2) {
      const sighting = detect(line, index);
      if (sighting) return [{ motif: name, index, ...sighting }];
    }
    return [];
  });
}
