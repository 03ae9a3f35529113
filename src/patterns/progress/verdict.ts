// The rule that judges a goal. It is looked at every day, and was chosen for looking bad.

import { LEAST_RATIO } from '../comparisons.ts';
import { changeBetween, type Observation } from './change.ts';

export type Verdict = 'better' | 'worse' | 'noChange' | 'tooEarly';

export interface Judgement {
  verdict: Verdict;
  /** While it is too early: an estimate of the further games that would show a halving. */
  gamesNeeded: number | null;
  /** Later games that had no earlier ones of their kind to be compared with. */
  notCompared: number;
  /** Whether the earlier games hold enough cases for a halving to show at all. */
  couldShowHalving: boolean;
}

/** Later games are held against at most this many of the last ones before the goal. */
export const BASELINE_GAMES = 300;

export const LEAST_LATER_GAMES = 20;
export const LEAST_EARLIER_GAMES = 10;
/** After so many games the answer is no longer "too early", however rare the thing is. */
const LONGEST_WAIT = 150;

/** In standard errors. `bench:goals` measures what they give. */
const BAR = { least: 2.05, forLooks: 0.7, forLuck: 1.2, forWorse: 0.3 };
/** Beyond the bar, for a halving to be shown four times in five. */
const POWER_MARGIN = 0.84;

/**
 * Each look is another chance of a false answer, so the bar is lowest at `LONGEST_WAIT` games and rises before and
 * after. The earlier games were picked for looking bad, so they are also taken to be better than they were, by part of
 * their own standard error. That is more of the whole error as the later games come to outnumber them.
 */
const barFor = (before: number, after: number): number =>
  BAR.least +
  BAR.forLooks * Math.abs(Math.log(after / LONGEST_WAIT)) +
  BAR.forLuck * Math.sqrt(after / (before + after));

export function judge(before: readonly Observation[], after: readonly Observation[]): Judgement {
  const { z, ratio, comparable, perGame, dispersion } = changeBetween(before, after);
  const showsHalving = (later: number) => {
    const pooled = (perGame * (before.length + later / 2)) / (before.length + later);
    const error = Math.sqrt(dispersion * pooled * (1 / before.length + 1 / later));
    return perGame / 2 / error >= barFor(before.length, later) + POWER_MARGIN;
  };
  let enough = LEAST_LATER_GAMES;
  while (enough < LONGEST_WAIT && !showsHalving(enough)) enough += 10;
  const known = {
    gamesNeeded: null,
    notCompared: after.length - comparable.after,
    couldShowHalving: showsHalving(Math.max(enough, comparable.after)),
  };
  const canJudge = comparable.after >= LEAST_LATER_GAMES && comparable.before >= LEAST_EARLIER_GAMES;
  const bar = barFor(comparable.before, comparable.after);
  if (canJudge && z <= -bar && ratio <= 1 / LEAST_RATIO) return { ...known, verdict: 'better' };
  if (canJudge && z >= bar + BAR.forWorse && ratio >= LEAST_RATIO) return { ...known, verdict: 'worse' };
  if (canJudge && comparable.after >= enough) return { ...known, verdict: 'noChange' };
  return { ...known, verdict: 'tooEarly', gamesNeeded: Math.max(1, enough - comparable.after) };
}
