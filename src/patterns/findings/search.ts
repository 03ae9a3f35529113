import { GRADES, type Grade } from '../grade.ts';
import type { MoveTable } from '../move-table.ts';
import { NO_CONTRAST, twoSidedP } from '../statistics.ts';
import { Comparer, LEAST_RATIO } from './comparisons.ts';
import { type Evidence, evidenceFor } from './evidence.ts';
import type { Slice, Test } from './kind.ts';
import { POOLED_SHARE } from './kinds.ts';
import { slicesOf } from './slices.ts';

/** The chance that a player with no pattern at all is told of a weakness is at most this. */
export const FALSE_ALARM_RATE = 0.05;

/** Nothing is tested in a shorter history. */
export const LEAST_GAMES = 30;

/** Of weaknesses, and of strengths. Nobody can work on more, and each one costs a pass over every move. */
export const MOST_FINDINGS = 10;

/** Blunders cost the most, so they get the most of each kind's share of the false alarms. */
const GRADE_WEIGHTS: Record<Grade, number> = { blunder: 2, error: 1, mistake: 0.5, inaccuracy: 0.5 };

/** One-sided for a weakness. Strengths matter less, so they get half the allowance. */
export const correctedP = ({ z, correction }: Test): number =>
  Math.min(1, (twoSidedP(z) * correction) / (z > 0 ? 2 : 1));

const standsOut = (test: Test): boolean =>
  correctedP(test) <= FALSE_ALARM_RATE && Math.abs(Math.log(test.ratio)) >= Math.log(LEAST_RATIO);

/** Every test, with a weighted Bonferroni correction that counts an alarm once where neighbours share it. */
export function testsOf(slices: readonly Slice[], comparer: Comparer): Test[] {
  const tests = slices.flatMap((slice) => {
    const contrasts = comparer.compare(slice);
    return GRADES.flatMap((grade) => (contrasts[grade] ? [{ slice, grade, ...contrasts[grade] }] : []));
  });
  const poolOf = ({ kind }: Slice) => (kind.share === 'pooled' ? kind.share : kind.dimension);
  const shareOf = ({ kind }: Slice) => (kind.share === 'pooled' ? POOLED_SHARE : kind.share);
  const weightOf = ({ slice, grade }: Pick<Test, 'slice' | 'grade'>) => slice.weight * GRADE_WEIGHTS[grade];
  const weights = new Map<string, number>();
  for (const test of tests)
    weights.set(poolOf(test.slice), (weights.get(poolOf(test.slice)) ?? 0) + weightOf(test) * test.slice.novelty);
  return tests.map((test) => {
    const share = shareOf(test.slice) * (weightOf(test) / (weights.get(poolOf(test.slice)) ?? 1));
    return { ...test, correction: 1 / share };
  });
}

const strengthOf = ({ z, slice }: Test): number => z * z - slice.complexity;

/** Other ways to tell the same story. */
const areRivals = (a: Slice, b: Slice): boolean =>
  a.group === b.group || (a.kind === b.kind && (a.kind.areRivals?.(a, b) ?? true));

/**
 * Takes the strongest difference, allows for it, and tests the rest again, until none stands out. That is how one
 * cause gives one finding. Each keeps the figures of its first test, which a reader can check by counting.
 * One that plain counts do not bear out is passed over, and hides no other.
 */
export function select(tests: readonly Test[], comparer: Comparer, isBorneOut: (test: Test) => boolean): Test[] {
  const chosen: Test[] = [];
  let running = tests.filter(standsOut).map((first) => ({ first, now: first }));
  // Allowing for a finding seldom strengthens another, so only the next in line and its rivals are tested again.
  const upToDate = new Set(running.map(({ first }) => first.slice));
  while (running.length > 0) {
    const { first: best } = running.reduce((a, b) => (strengthOf(b.now) > strengthOf(a.now) ? b : a));
    const stale = running.find(({ first }) => !upToDate.has(first.slice) && areRivals(first.slice, best.slice))?.first
      .slice;
    if (!stale && !isBorneOut(best)) {
      running = running.filter(({ first }) => first !== best);
      continue;
    }
    if (!stale) {
      chosen.push(best);
      const isAlike = (other: Test) => other.z * best.z > 0;
      const isFull = chosen.filter(isAlike).length === MOST_FINDINGS;
      running = running.filter(
        ({ first }) => !comparer.areOneStory(first.slice, best.slice) && !(isFull && isAlike(first)),
      );
      if (running.length > 0) comparer.allowFor(best.slice);
      upToDate.clear();
      continue;
    }
    const retest = comparer.compare(stale);
    upToDate.add(stale);
    running = running
      .map(({ first, now }) => ({
        first,
        now: first.slice === stale ? { ...first, ...(retest[first.grade] ?? NO_CONTRAST) } : now,
      }))
      .filter(({ first, now }) => standsOut(now) && now.z * first.z > 0);
  }
  return chosen;
}

/** Whether plain counts differ the same way as the test, and by enough to see. */
const isBorneOut = ({ slice, z }: Test, evidence: Evidence): boolean =>
  Math.sign(z) * Math.log(slice.kind.comparison.countedRatio(evidence)) >= Math.log(LEAST_RATIO);

/** Says a difference from the side that a player can act on. */
function asTold(test: Test, evidence: Evidence): Test {
  const { kind } = test.slice;
  const ratio = kind.comparison.tells === 'counted' ? kind.comparison.countedRatio(evidence) : test.ratio;
  return kind.retell?.({ ...test, ratio }, evidence) ?? { ...test, ratio };
}

/** The differences that are more than chance, each with the slice and grade it was found in. */
export function discover(table: MoveTable, slices = slicesOf(table)): { found: Test[]; tried: number } {
  const comparer = new Comparer(table);
  const tests = testsOf(slices, comparer);
  const worthTelling = tests.filter(({ slice, z }) => z > 0 || !slice.kind.weaknessesOnly);
  const counted = new Map<Test, Evidence>();
  const evidenceOf = (test: Test): Evidence => {
    const evidence = counted.get(test) ?? evidenceFor(table, test.slice, test.grade);
    counted.set(test, evidence);
    return evidence;
  };
  const chosen = select(worthTelling, comparer, (test) => isBorneOut(test, evidenceOf(test)));
  return { found: chosen.map((test) => asTold(test, evidenceOf(test))), tried: tests.length };
}
