import { at } from '../at.ts';
import { type ByColor, byColor } from '../chess/game.ts';
import { cappedCp, type Score, seenBy } from '../chess/score.ts';
import { exp } from './exp.ts';
import { type ErrorLabel, mean } from './labels.ts';
import type { Step } from './steps.ts';

/** What the standard start counts as when no engine has searched it. */
export const START_SCORE: Score = { cp: 15 };

export const LICHESS_DROPS: Record<ErrorLabel, number> = { inaccuracy: 5, mistake: 10, blunder: 15 };

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const winPercent = (score: Score): number => 100 / (1 + exp(-0.00368208 * cappedCp(score)));

const dropOf = ({ before, after }: Step): number => winPercent(before) - winPercent(after);

/** `margin` is how far the other score already was on the side that ends up ahead. */
const mateLabel = (margin: number): ErrorLabel => (margin > 999 ? 'inaccuracy' : margin > 700 ? 'mistake' : 'blunder');

export function lichessLabel(step: Step): ErrorLabel | 'none' {
  const { before, after } = step;
  if (step.mates || step.forced || step.isEngineChoice) return 'none';
  if ('mate' in before) {
    if (before.mate < 0) return 'none';
    if ('cp' in after) return mateLabel(after.cp);
    return after.mate < 0 ? 'blunder' : 'none';
  }
  if ('mate' in after) return after.mate < 0 ? mateLabel(-before.cp) : 'none';
  const drop = dropOf(step);
  if (drop >= LICHESS_DROPS.blunder) return 'blunder';
  if (drop >= LICHESS_DROPS.mistake) return 'mistake';
  return drop >= LICHESS_DROPS.inaccuracy ? 'inaccuracy' : 'none';
}

export function lichessMoveAccuracy(step: Step): number {
  const drop = dropOf(step);
  return drop <= 0 ? 100 : clamp(103.1668 * exp(-0.04354415 * drop) - 3.1669 + 1, 0, 100);
}

export const lichessLoss = ({ before, after }: Step): number => Math.max(0, cappedCp(before) - cappedCp(after));

function standardDeviation(values: readonly number[]): number {
  const centre = mean(values) ?? 0;
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) ?? 0);
}

/** Moves count for more where the game is swinging. */
function volatilityWeights(steps: readonly Step[]): number[] {
  const first = at(steps, 0);
  const wins = [seenBy(first.color, first.before), ...steps.map((step) => seenBy(step.color, step.after))].map(
    winPercent,
  );
  const size = clamp(Math.floor(steps.length / 10), 2, 8);
  return steps.map((_, ply) => {
    const start = Math.max(0, ply - (size - 2));
    return clamp(standardDeviation(wins.slice(start, start + size)), 0.5, 12);
  });
}

export function lichessAccuracy(steps: readonly Step[]): ByColor<number | null> {
  const weights = steps.length > 0 ? volatilityWeights(steps) : [];
  return byColor((color) => {
    let [moves, weightSum, weighted, inverses] = [0, 0, 0, 0];
    for (const [ply, step] of steps.entries()) {
      if (step.color !== color) continue;
      const accuracy = lichessMoveAccuracy(step);
      moves++;
      weightSum += at(weights, ply);
      weighted += at(weights, ply) * accuracy;
      inverses += 1 / Math.max(1, accuracy);
    }
    return moves === 0 ? null : (weighted / weightSum + moves / inverses) / 2;
  });
}

export function lichessAcpl(steps: readonly Step[]): ByColor<number | null> {
  return byColor((color) => {
    const loss = mean(steps.filter((step) => step.color === color && !step.mates).map(lichessLoss));
    return loss === null ? null : Math.round(loss);
  });
}
