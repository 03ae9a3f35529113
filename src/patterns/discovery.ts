import { Comparer } from './comparer.ts';
import { LEAST_RATIO } from './comparisons.ts';
import { type Evidence, evidenceFor } from './evidence.ts';
import type { Candidate } from './kind.ts';
import type { MoveTable } from './move-table.ts';
import { candidatesOf, select } from './selection.ts';
import { slicesOf } from './slices.ts';

/** Whether plain counts differ the same way as the test, and by enough to see. */
const isBorneOut = ({ slice, z }: Candidate, evidence: Evidence): boolean =>
  Math.sign(z) * Math.log(slice.kind.comparison.countedRatio(evidence)) >= Math.log(LEAST_RATIO);

/** Says a difference from the side that a player can act on. */
function asTold(candidate: Candidate, evidence: Evidence): Candidate {
  const { kind } = candidate.slice;
  const ratio = kind.comparison.tells === 'counted' ? kind.comparison.countedRatio(evidence) : candidate.ratio;
  return kind.retell?.({ ...candidate, ratio }, evidence) ?? { ...candidate, ratio };
}

/** The differences that are more than chance, each with the slice and grade it was found in. */
export function discover(table: MoveTable, slices = slicesOf(table)): { found: Candidate[]; tried: number } {
  const comparer = new Comparer(table);
  const candidates = candidatesOf(slices, comparer);
  const worthTelling = candidates.filter(({ slice, z }) => z > 0 || !slice.kind.weaknessesOnly);
  const counted = new Map<Candidate, Evidence>();
  const evidenceOf = (candidate: Candidate): Evidence => {
    const evidence = counted.get(candidate) ?? evidenceFor(table, candidate.slice, candidate.grade);
    counted.set(candidate, evidence);
    return evidence;
  };
  const chosen = select(worthTelling, comparer, (candidate) => isBorneOut(candidate, evidenceOf(candidate)));
  return { found: chosen.map((candidate) => asTold(candidate, evidenceOf(candidate))), tried: candidates.length };
}
