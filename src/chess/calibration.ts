// Scores grow with the search. These put every search on the scale of a long one, so that efforts can be compared.

import type { Evaluation } from './evaluation.ts';
import { isTablebaseWin, type Score } from './score.ts';

/** The engine that the scale was measured on. Any other's scores stay as it gave them. */
export const EMBEDDED_EVALUATOR = 'Stockfish 19 Lite WASM';

/** What a score gains with each doubling of the nodes: on a full board, and more for each man that has left it. */
export const SCORE_GROWTH = { onFullBoard: 0.02, aManGone: 0.0017 };

export const isCalibrated = (evaluator: string | null): boolean => evaluator === EMBEDDED_EVALUATOR;

/** Analyses by earlier recipes keep the engine's own scores. */
export const FIRST_CALIBRATED_RECIPE = 3;

const FULL_BOARD = 32;
/** A search this long needs no correction. */
const [FULL_NODES, LEAST_NODES] = [300_000, 1000];

/** Two searches err differently, so the shorter keeps a say. It is capped, since the longer may have seen more. */
const EARLIER = { share: 0.2, mostGap: 100 };

export interface Circumstances {
  evaluator: string;
  /** Pieces and pawns on the board. */
  men: number;
  /** The calibrated score of a shorter search of the position. */
  earlier?: Score;
}

const centipawnsOf = (score: Score | undefined): number | undefined =>
  score && 'cp' in score && !isTablebaseWin(score.cp) ? score.cp : undefined;

/** Halves go away from zero, so that White and Black are treated alike. */
const whole = (cp: number): number => (cp < 0 ? 0 - Math.round(-cp) : Math.round(cp));

function corrected(score: Score, scale: number, earlier?: Score): Score {
  const cp = centipawnsOf(score);
  if (cp === undefined) return score;
  // A dead draw is a fact that the longer search has found, and no estimate.
  const gap = cp === 0 ? 0 : (centipawnsOf(earlier) ?? cp * scale) - cp * scale;
  return { cp: whole(cp * scale + EARLIER.share * Math.max(-EARLIER.mostGap, Math.min(EARLIER.mostGap, gap))) };
}

/** One that is calibrated already comes back as it is. */
export function calibrated(
  evaluation: Evaluation,
  { evaluator, men, earlier }: Circumstances,
  { onFullBoard, aManGone } = SCORE_GROWTH,
): Evaluation {
  const { score, nodes, said } = evaluation;
  if (!isCalibrated(evaluator) || said || nodes >= FULL_NODES) return evaluation;
  const doublings = Math.log2(FULL_NODES / Math.max(nodes, LEAST_NODES));
  const scale = 1 + doublings * (onFullBoard + aManGone * (FULL_BOARD - men));
  return { ...evaluation, score: corrected(score, scale, earlier), said: score };
}
