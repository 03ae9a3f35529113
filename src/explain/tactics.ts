import type { Sighting } from './motifs/entry.ts';
import { MOTIF_ENTRIES, type Motif } from './motifs.ts';
import type { PlayOut } from './play-out.ts';

export interface Tactic extends Sighting {
  motif: Motif;
  /** The index in the line of the move that makes it. */
  index: number;
}

/** Each motif that the line shows, at its first appearance. */
export function tacticsIn(line: PlayOut): Tactic[] {
  return MOTIF_ENTRIES.flatMap(({ name, detect }) => {
    for (let index = 0; index < line.plies.length; index += 2) {
      const sighting = detect(line, index);
      if (sighting) return [{ motif: name, index, ...sighting }];
    }
    return [];
  });
}
