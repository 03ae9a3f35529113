import type { Comparer } from './comparer.ts';
import { LEAST_RATIO } from './comparisons.ts';
import type { Candidate, Slice } from './kind.ts';
import { POOLED_SHARE } from './kinds.ts';
import { NO_CONTRAST, twoSidedP } from './statistics.ts';
import { GRADES, type Grade } from './tally.ts';

/** The chance that a player with no pattern at all is told of a weakness is at most this. */
export const FALSE_ALARM_RATE = 0.05;

/** Nothing is tested in a shorter history. */
export const LEAST_GAMES = 30;

/** Of weaknesses, and of strengths. Nobody can work on more, and each one costs a pass over every move. */
export const MOST_FINDINGS = 10;

/** Blunders cost the most, so they get the most of each kind's share of the false alarms. */
const GRADE_WEIGHTS: Record<Grade, number> = { blunder: 2, error: 1, mistake: 0.5, inaccuracy: 0.5 };

/** One-sided for a weakness. Strengths matter less, so they get half the allowance. */
export const correctedP = ({ z, correction }: Candidate): number =>
  Math.min(1, (twoSidedP(z) * correction) / (z > 0 ? 2 : 1));

const standsOut = (candidate: Candidate): boolean =>
  correctedP(candidate) <= FALSE_ALARM_RATE && Math.abs(Math.log(candidate.ratio)) >= Math.log(LEAST_RATIO);

/** Every test, with a weighted Bonferroni correction that counts an alarm once where neighbours share it. */
export function candidatesOf(slices: readonly Slice[], comparer: Comparer): Candidate[] {
  const tests = slices.flatMap((slice) => {
    const contrasts = comparer.compare(slice);
    return GRADES.flatMap((grade) => (contrasts[grade] ? [{ slice, grade, ...contrasts[grade] }] : []));
  });
  const poolOf = ({ kind }: Slice) => (kind.share === 'pooled' ? kind.share : kind.dimension);
  const shareOf = ({ kind }: Slice) => (kind.share === 'pooled' ? POOLED_SHARE : kind.share);
  const weightOf = ({ slice, grade }: Pick<Candidate, 'slice' | 'grade'>) => slice.weight * GRADE_WEIGHTS[grade];
  const weights = new Map<string, number>();
  for (const test of tests)
    weights.set(poolOf(test.slice), (weights.get(poolOf(test.slice)) ?? 0) + weightOf(test) * test.slice.novelty);
  return tests.map((test) => {
    const share = shareOf(test.slice) * (weightOf(test) / (weights.get(poolOf(test.slice)) ?? 1));
    return { ...test, correction: 1 / share };
  });
}

const strengthOf = ({ z, slice }: Candidate): number => z * z - slice.complexity;

/** Other ways to tell the same story. */
const areRivals = (a: Slice, b: Slice): boolean =>
  a.group === b.group || (a.kind === b.kind && (a.kind.areRivals?.(a, b) ?? true));

/**
 * Takes the strongest candidate, allows for it, and tests the rest again, until none stands out. That is how one
 * cause gives one finding. Candidates keep the figures of their first test, which a reader can check by counting.
 * One that plain counts do not bear out is passed over, and hides no other.
 */
export function select(
  candidates: readonly Candidate[],
  comparer: Comparer,
  isBorneOut: (candidate: Candidate) => boolean,
): Candidate[] {
  const chosen: Candidate[] = [];
  let running = candidates.filter(standsOut).map((first) => ({ first, now: first }));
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
      const isAlike = (other: Candidate) => other.z * best.z > 0;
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
