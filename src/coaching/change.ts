// Whether later games differ from earlier ones, like with like.

import { LEAST_RATIO } from '../patterns/findings/comparisons.ts';

export interface Observation {
  /** Only games with the same kind are compared. */
  kind: string;
  count: number;
  /** The moves, or the one game, that it is counted in. */
  exposure: number;
}

export interface Change {
  /** Standard errors by which the later games have more. */
  z: number;
  /** The later rate over the earlier one. */
  ratio: number;
  /** Games that have some of their own kind on the other side. */
  comparable: { before: number; after: number };
  /** In those earlier games: the mean count, and how many times that its variance is. */
  perGame: number;
  dispersion: number;
}

const total = (games: readonly Observation[], field: 'count' | 'exposure'): number =>
  games.reduce((sum, game) => sum + game[field], 0);

/** By the likelihood ratio, which unlike a plain difference is as fair to a fall as to a rise when cases are few. */
function standardErrors({
  all,
  observed,
  expected,
  variance,
}: Record<'all' | 'observed' | 'expected' | 'variance', number>): number {
  if (variance === 0) return 0;
  const term = (seen: number, due: number) => (seen === 0 ? 0 : 2 * seen * Math.log(seen / due));
  const deviance = Math.max(0, term(observed, expected) + term(all - observed, all - expected));
  const dispersion = variance / (expected * (1 - expected / all));
  return Math.sign(observed - expected) * Math.sqrt(deviance / dispersion);
}

/** The variance is that of dealing each kind's games to the two sides at random, so errors may cluster as they like. */
export function changeBetween(before: readonly Observation[], after: readonly Observation[]): Change {
  const comparable = { before: 0, after: 0 };
  const sums = { all: 0, observed: 0, expected: 0, variance: 0, later: 0, earlier: 0 };
  for (const kind of new Set(after.map((game) => game.kind))) {
    const ofKind = (games: readonly Observation[]) => games.filter((game) => game.kind === kind && game.exposure > 0);
    const [old, fresh] = [ofKind(before), ofKind(after)];
    if (old.length === 0 || fresh.length === 0) continue;
    const both = [...old, ...fresh];
    const exposure = total(both, 'exposure');
    const rate = total(both, 'count') / exposure;
    const squares = both.reduce((sum, game) => sum + (game.count - rate * game.exposure) ** 2, 0);
    sums.all += total(both, 'count');
    sums.observed += total(fresh, 'count');
    sums.expected += rate * total(fresh, 'exposure');
    sums.variance += (squares * old.length * fresh.length) / (both.length * (both.length - 1));
    // Mantel and Haenszel's ratio of rates.
    sums.later += (total(fresh, 'count') * total(old, 'exposure')) / exposure;
    sums.earlier += (total(old, 'count') * total(fresh, 'exposure')) / exposure;
    comparable.before += old.length;
    comparable.after += fresh.length;
  }
  const perGame = total(before, 'count') / (before.length || 1);
  const rate = total(before, 'count') / (total(before, 'exposure') || 1);
  const squares = before.reduce((sum, game) => sum + (game.count - rate * game.exposure) ** 2, 0);
  return {
    z: standardErrors(sums),
    ratio: sums.later === sums.earlier ? 1 : sums.later / sums.earlier,
    comparable,
    perGame,
    dispersion: squares / total(before, 'count') || 1,
  };
}

export type GoalVerdict = 'better' | 'worse' | 'noChange' | 'tooEarly';

export interface GoalJudgement {
  verdict: GoalVerdict;
  /** While it is too early: an estimate of the further games that would show the fall that is hoped for. */
  gamesNeeded: number | null;
  /** Later games that had no earlier ones of their kind to be compared with. */
  notCompared: number;
  /** Whether that fall would show four times in five, given the number of games and how much they vary. */
  couldShowFall: boolean;
}

/** Later games are held against at most this many of the last ones before the goal. */
export const BASELINE_GAMES = 300;

export const LEAST_LATER_GAMES = 20;
export const LEAST_EARLIER_GAMES = 10;
/** After so many games the answer is no longer "too early", however rare the thing is. */
const LONGEST_WAIT = 150;

/** In standard errors. `bench/goals.ts` measures what they give. */
const BAR = { least: 2.05, forLooks: 0.7, forLuck: 1.2, forWorse: 0.3 };
/** Beyond the bar, for a fall to be shown four times in five. */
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

/** The rule for a goal, which is looked at every day and was chosen for looking bad. */
export function judgeChange(before: readonly Observation[], after: readonly Observation[], fall = 0.5): GoalJudgement {
  const { z, ratio, comparable, perGame, dispersion } = changeBetween(before, after);
  const showsFall = (later: number) => {
    const pooled = (perGame * (before.length + later * (1 - fall))) / (before.length + later);
    const error = Math.sqrt(dispersion * pooled * (1 / before.length + 1 / later));
    return (perGame * fall) / error >= barFor(before.length, later) + POWER_MARGIN;
  };
  let enough = LEAST_LATER_GAMES;
  while (enough < LONGEST_WAIT && !showsFall(enough)) enough += 10;
  const known = {
    gamesNeeded: null,
    notCompared: after.length - comparable.after,
    couldShowFall: showsFall(Math.max(enough, comparable.after)),
  };
  const canJudge = comparable.after >= LEAST_LATER_GAMES && comparable.before >= LEAST_EARLIER_GAMES;
  const bar = barFor(comparable.before, comparable.after);
  if (canJudge && z <= -bar && ratio <= 1 / LEAST_RATIO) return { ...known, verdict: 'better' };
  if (canJudge && z >= bar + BAR.forWorse && ratio >= LEAST_RATIO) return { ...known, verdict: 'worse' };
  if (canJudge && comparable.after >= enough) return { ...known, verdict: 'noChange' };
  return { ...known, verdict: 'tooEarly', gamesNeeded: Math.max(1, enough - comparable.after) };
}
