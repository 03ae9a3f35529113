import type { Evaluation } from '../chess/evaluation.ts';
import { cappedCp, SCORE_CAP } from '../chess/score.ts';
import { LABEL_RULES } from './labels.ts';
import { lossOf, type Step } from './steps.ts';

/** Where the penalty changes. */
const THRESHOLDS = [LABEL_RULES.inaccuracy.from, LABEL_RULES.mistake.from, LABEL_RULES.blunder.from];

/** How far a loss strays from a long search's, for the embedded engine. `bench/tune.ts` fits these. */
export const NOISE = {
  /** In centipawns, at 10,000 nodes. */
  floor: 5.8,
  perAdvantage: 0.11,
  mostAdvantage: 300,
  perLoss: 0.11,
  /** The power of the nodes by which it shrinks. */
  decay: 0.26,
  /** The chances that the loss is really past the next threshold up, or down, are weighted by these. */
  upward: 0.79,
  downward: 1.16,
  engineChoice: 0.12,
  /** Chances that owe nothing to the scores: of a tactic that neither search saw, and with both scores past the cap. */
  surprise: 0.004,
  beyondCap: 0.06,
};

const [AT_NODES, LEAST_NODES] = [10_000, 1000];
/** The shorter of a move's two searches has this share of the say. */
const SHORTER_SHARE = 0.75;
const CLOSE_CALL_DOUBT = 0.35;

/** The rules score a finished position, which is as good as the other search. */
function nodesAround(evaluations: readonly (Evaluation | null)[], ply: number): number {
  const before = Math.max(LEAST_NODES, evaluations[ply]?.nodes ?? 0);
  const after = Math.max(LEAST_NODES, evaluations[ply + 1]?.nodes ?? before);
  return Math.min(before, after) ** SHORTER_SHARE * Math.max(before, after) ** (1 - SHORTER_SHARE);
}

/** The chance that a much longer search would give this move another penalty. */
export function doubtOf(step: Step, evaluations: readonly (Evaluation | null)[], ply: number, noise = NOISE): number {
  if (step.mates || step.forced) return 0;
  const [before, after] = [cappedCp(step.before), cappedCp(step.after)];
  const loss = lossOf(step);
  if (before === after && Math.abs(before) === SCORE_CAP && loss < LABEL_RULES.inaccuracy.from) {
    return 'mate' in step.before && 'mate' in step.after ? 0 : noise.beyondCap;
  }
  const drop = before - after;
  const shrinking = (nodesAround(evaluations, ply) / AT_NODES) ** -noise.decay;
  const advantage = Math.min(Math.abs(before), Math.abs(after), noise.mostAdvantage);
  const spread = (noise.floor + noise.perAdvantage * advantage + noise.perLoss * Math.abs(drop)) * shrinking;
  const chanceOfCrossing = (distance: number) => 1 / (1 + Math.exp(distance / spread));
  const surprise = noise.surprise * shrinking;
  // The engine's own choice is in doubt when the next search contradicts its score.
  if (step.isEngineChoice)
    return surprise + noise.engineChoice * chanceOfCrossing(LABEL_RULES.inaccuracy.from - Math.abs(drop) / 2);

  const estimate = loss > 0 ? loss : drop;
  const below = THRESHOLDS.findLast((threshold) => threshold <= loss);
  const above = THRESHOLDS.find((threshold) => threshold > loss);
  return (
    surprise +
    (below === undefined ? 0 : noise.downward * chanceOfCrossing(estimate - below)) +
    (above === undefined ? 0 : noise.upward * chanceOfCrossing(above - estimate))
  );
}

export const isCloseCall = (step: Step, evaluations: readonly (Evaluation | null)[], ply: number): boolean =>
  doubtOf(step, evaluations, ply) >= CLOSE_CALL_DOUBT;
