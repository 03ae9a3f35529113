// A repertoire as rows to read: each runs on until its line branches.

import { at } from '../../at.ts';
import { extended, type OpeningLine, START_LINE } from '../line.ts';
import type { Place, Repertoire } from './repertoire.ts';

export interface OutlineRow {
  /** From the start, in SAN. The moves before ply `from` are those of the row that it comes under. */
  line: string[];
  from: number;
  depth: number;
  /** The name that the row's own moves lead to, if it is a new one. */
  opening: string | null;
  /** Those on the row's positions. */
  notes: string[];
  /** It ends in a position that another row goes on from. */
  transposes: boolean;
}

export function outlineOf({ start }: Repertoire): OutlineRow[] {
  const rows: OutlineRow[] = [];

  function addRows(place: Place, before: OpeningLine, depth: number): void {
    for (const index of place.moves.keys()) {
      let [end, line, move, transposes] = [place, before, index, false];
      const notes: string[] = [];
      do {
        const [uci, next] = [at(end.moves, move), at(end.next, move)];
        transposes = next.from?.place !== end || next.from.uci !== uci;
        [end, line, move] = [next, extended(line, uci), 0];
        if (end.note && !transposes) notes.push(end.note);
      } while (!transposes && end.moves.length === 1);
      const opening = line.opening?.name === before.opening?.name ? null : (line.opening?.name ?? null);
      rows.push({ line: line.sans, from: before.sans.length, depth, opening, notes, transposes });
      if (!transposes) addRows(end, line, depth + 1);
    }
  }

  addRows(start, START_LINE, 0);
  return rows;
}
