import type { History } from '../patterns/history.ts';
import { type MoveRef, refOf } from '../patterns/positions.ts';
import { costOf, errorGroups } from '../patterns/repeats.ts';

const MOST_CANDIDATES = 3000;
const FINDINGS_FIRST = 3;

/** The player's undecided errors as they should be asked: repeats, then the top findings', then the worst and newest. */
export function practiceOrder(history: History, findings: readonly { instances: readonly MoveRef[] }[]): MoveRef[] {
  const groups = errorGroups(history).sort((a, b) => costOf(b) - costOf(a));
  const newestOf = (areRepeats: boolean) =>
    groups.flatMap((group) => (group.length > 1 === areRepeats ? group.slice(0, 1) : []));
  const ofFindings = findings.slice(0, FINDINGS_FIRST).flatMap((finding) => finding.instances);
  return [...newestOf(true), ...ofFindings, ...newestOf(false)].slice(0, MOST_CANDIDATES).map(refOf);
}
