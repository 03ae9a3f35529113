// Scores grow with the search. These put every search on the scale of a long one, so that efforts can be compared.

import type { Evaluation } from './evaluation.ts';
import { isTablebaseWin, type Score } from './score.ts';

/** The engine that the scale was measured on. Any other's scores stay as it gave them. */
export const EMBEDDED_EVALUATOR = 'Stockfish 19 Lite WASM';

/** Fitted by `bench/tune.ts`. A search of `fullNodes` or more needs no correction. */
export const SCORE_GROWTH = { fullNodes: 300_000, leastNodes: 1000, aDoubling: 0.032 };

function scaleAt(nodes: number, { fullNodes, leastNodes, aDoubling }: typeof SCORE_GROWTH): number {
  const doublings = Math.max(0, Math.log2(fullNodes / Math.max(nodes, leastNodes)));
  return Math.round(100 * (1 + aDoubling * doublings)) / 100;
}

/** Rounded away from zero on a half, so that White and Black are treated alike. */
const scaled = (score: Score, scale: number): Score =>
  'mate' in score || isTablebaseWin(score.cp)
    ? score
    : { cp: Math.sign(score.cp) * Math.round(Math.abs(score.cp) * scale) };

/** One that has its `scale` already comes back as it is. */
export function calibrated(evaluation: Evaluation, evaluator: string, growth = SCORE_GROWTH): Evaluation {
  if (evaluator !== EMBEDDED_EVALUATOR || evaluation.scale !== undefined) return evaluation;
  const { score, runnerUp, nodes } = evaluation;
  const scale = scaleAt(nodes, growth);
  return { ...evaluation, score: scaled(score, scale), ...(runnerUp && { runnerUp: scaled(runnerUp, scale) }), scale };
}
