import type { Evaluation } from '../chess/evaluation.ts';
import { cappedCp, SCORE_CAP } from '../chess/score.ts';
import { LABEL_RULES } from './labels.ts';
import { lossOf, type Step } from './steps.ts';

/** Where the penalty changes. */
const THRESHOLDS = [LABEL_RULES.inaccuracy.from, LABEL_RULES.mistake.from, LABEL_RULES.blunder.from];

// How far a loss strays from a long search's, fitted on amateur games with the embedded engine: `docs/performance.md`.
const NOISE = { floor: 13, perAdvantage: 0.09, mostAdvantage: 600, perLoss: 0.08, atNodes: 10_000, decay: 0.17 };
const LEAST_NODES = 1000;
const BLUNDER_LINE_WEIGHT = 1.3;
const ENGINE_CHOICE_WEIGHT = 0.35;
const BEYOND_CAP_DOUBT = 0.04;
const CLOSE_CALL_DOUBT = 0.4;

/** Roughly the chance that a much longer search would give this move another penalty. */
export function doubtOf(step: Step, evaluations: readonly (Evaluation | null)[], ply: number): number {
  if (step.mates || step.forced) return 0;
  const [before, after] = [cappedCp(step.before), cappedCp(step.after)];
  const loss = lossOf(step);
  if (before === after && Math.abs(before) === SCORE_CAP && loss < LABEL_RULES.inaccuracy.from) {
    return 'mate' in step.before && 'mate' in step.after ? 0 : BEYOND_CAP_DOUBT;
  }
  const drop = before - after;
  const nodes = Math.max(
    LEAST_NODES,
    Math.min(evaluations[ply]?.nodes ?? Infinity, evaluations[ply + 1]?.nodes ?? Infinity),
  );
  const advantage = Math.min(Math.abs(before), Math.abs(after), NOISE.mostAdvantage);
  const noise =
    (NOISE.floor + NOISE.perAdvantage * advantage + NOISE.perLoss * Math.abs(drop)) *
    (nodes / NOISE.atNodes) ** -NOISE.decay;
  const chanceOfCrossing = (distance: number) => 1 / (1 + Math.exp(distance / noise));
  // The engine's own choice is in doubt when the next search contradicts its score.
  if (step.isEngineChoice)
    return ENGINE_CHOICE_WEIGHT * chanceOfCrossing(LABEL_RULES.inaccuracy.from - Math.abs(drop) / 2);

  const estimate = loss > 0 ? loss : drop;
  const neighbours = [
    THRESHOLDS.findLast((threshold) => threshold <= loss),
    THRESHOLDS.find((threshold) => threshold > loss),
  ];
  return neighbours
    .filter((threshold) => threshold !== undefined)
    .reduce((sum, threshold) => {
      const weight = threshold === LABEL_RULES.blunder.from ? BLUNDER_LINE_WEIGHT : 1;
      return sum + weight * chanceOfCrossing(Math.abs(estimate - threshold));
    }, 0);
}

export const isCloseCall = (step: Step, evaluations: readonly (Evaluation | null)[], ply: number): boolean =>
  doubtOf(step, evaluations, ply) >= CLOSE_CALL_DOUBT;
