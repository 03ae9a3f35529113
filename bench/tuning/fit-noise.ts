// Fits the chance that a long search changes a move's penalty.

import { at } from '../../src/at.ts';
import { calibrated, EMBEDDED_EVALUATOR } from '../../src/chess/calibration.ts';
import { LABEL_RULES, labelOf } from '../../src/grading/labels.ts';
import { doubtOf, NOISE } from '../../src/grading/noise.ts';
import { lossOf, replayOf, type Step, stepAt } from '../../src/grading/steps.ts';
import { average } from '../agreement.ts';
import { type Recorded, RUNGS } from './recording.ts';

type Noise = typeof NOISE;

const SWEEPS = 10;
const LEAST_CHANCE = 0.001;

const penaltyOf = (step: Step): number => LABEL_RULES[labelOf(lossOf(step))].penalty;

/** Every move, as it looks after each round. */
function casesIn({ game, reference, recording }: Recorded) {
  const replay = replayOf(game);
  return RUNGS.flatMap((_, rung) => {
    const evaluations = recording.map((searches, ply) => {
      const found = searches[Math.min(rung, searches.length - 1)];
      const men = at(replay.positions, ply).board.occupied.size();
      return found ? calibrated(found, { evaluator: EMBEDDED_EVALUATOR, men }) : null;
    });
    return game.moves.map((_, ply) => {
      const step = stepAt(replay, evaluations, ply);
      return {
        step,
        evaluations,
        ply,
        changes: penaltyOf(step) !== penaltyOf(stepAt(replay, reference.positions, ply)),
      };
    });
  });
}

/** The likeliest values, found by moving one at a time. `surprise` is the mean log loss. */
export function fitNoise(games: readonly Recorded[]): { noise: Noise; surprise: { shipped: number; fitted: number } } {
  const cases = games.flatMap(casesIn);
  const surpriseBy = (noise: Noise) =>
    average(
      cases.map(({ step, evaluations, ply, changes }) => {
        const doubt = doubtOf(step, evaluations, ply, noise);
        return -Math.log(Math.max(LEAST_CHANCE, changes ? doubt : 1 - doubt));
      }),
    );
  let best = { noise: NOISE, surprise: surpriseBy(NOISE) };
  for (let sweep = 1; sweep <= SWEEPS; sweep++) {
    for (const name of Object.keys(NOISE) as (keyof Noise)[]) {
      for (const factor of [1 + 0.3 / sweep, 1 / (1 + 0.3 / sweep)]) {
        const noise = { ...best.noise, [name]: Number((best.noise[name] * factor).toPrecision(3)) };
        const surprise = surpriseBy(noise);
        if (surprise < best.surprise) best = { noise, surprise };
      }
    }
  }
  return { noise: best.noise, surprise: { shipped: surpriseBy(NOISE), fitted: best.surprise } };
}
