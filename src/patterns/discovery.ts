import { Comparer } from './comparer.ts';
import { evidenceFor } from './evidence.ts';
import type { Candidate } from './kind.ts';
import type { MoveTable } from './move-table.ts';
import { candidatesOf, select } from './selection.ts';
import { slicesOf } from './slices.ts';

/** Says a difference from the side that a player can act on, and only where plain counts show it. */
function asTold(table: MoveTable, candidate: Candidate): Candidate | undefined {
  const { kind } = candidate.slice;
  const evidence = evidenceFor(table, candidate.slice, candidate.grade);
  const ratio = kind.comparison.toldRatio(candidate, kind.comparison.countedRatio(evidence));
  if (ratio === undefined) return undefined;
  const told = { ...candidate, ratio };
  return kind.retell?.(told, evidence) ?? told;
}

/** The differences that are more than chance, each with the slice and grade it was found in. */
export function discover(table: MoveTable): { found: Candidate[]; tried: number } {
  const comparer = new Comparer(table);
  const candidates = candidatesOf(slicesOf(table), comparer);
  const worthTelling = candidates.filter(({ slice, z }) => z > 0 || !slice.kind.weaknessesOnly);
  return {
    found: select(worthTelling, comparer).flatMap((candidate) => asTold(table, candidate) ?? []),
    tried: candidates.length,
  };
}
