// How near a recipe's labels come to a reference's, over games.

import { COLORS } from 'chessops/types';
import { at } from '../src/at.ts';
import type { Analysis } from '../src/chess/evaluation.ts';
import { gradeMoves } from '../src/grading/grade.ts';
import { LABEL_RULES } from '../src/grading/labels.ts';
import { seededRandom } from './random.ts';
import type { Judged } from './reference-sets.ts';

const PENALTIES = [...new Set(Object.values(LABEL_RULES).map(({ penalty }) => penalty))];
const BLUNDER = PENALTIES.indexOf(LABEL_RULES.blunder.penalty);
const RESAMPLES = 2000;

/** One game under one recipe. */
export interface Match {
  history: string;
  /** For each move, the place of its penalty among the penalties: by the reference, and by the recipe. */
  pairs: [number, number][];
  /** For each side, the recipe's accuracy less the reference's. */
  accuracyGaps: number[];
}

export function matchOf({ history, game, reference }: Judged, analysis: Analysis): Match {
  const [truth, grade] = [gradeMoves(game, reference, 'centipawn'), gradeMoves(game, analysis, 'centipawn')];
  return {
    history,
    pairs: grade.moves.map(({ penalty }, ply) => [
      PENALTIES.indexOf(at(truth.moves, ply).penalty),
      PENALTIES.indexOf(penalty),
    ]),
    accuracyGaps: COLORS.map((color) => (grade.accuracy[color] ?? 0) - (truth.accuracy[color] ?? 0)),
  };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const average = (values: readonly number[]): number => sum(values) / values.length;

/** For each penalty, the share of the moves that have it: by the reference, by the recipe, and by both. */
function sharesIn(matches: readonly Match[]) {
  const shares = PENALTIES.map(() => ({ reference: 0, recipe: 0, both: 0 }));
  const one = 1 / sum(matches.map(({ pairs }) => pairs.length));
  for (const [reference, recipe] of matches.flatMap(({ pairs }) => pairs)) {
    at(shares, reference).reference += one;
    at(shares, recipe).recipe += one;
    if (reference === recipe) at(shares, recipe).both += one;
  }
  return shares;
}

/** Cohen's kappa: agreement beyond what the two label frequencies would give by chance. */
export function kappa(matches: readonly Match[]): number {
  const shares = sharesIn(matches);
  const chance = sum(shares.map(({ reference, recipe }) => reference * recipe));
  return (sum(shares.map(({ both }) => both)) - chance) / (1 - chance);
}

export function blunderF1(matches: readonly Match[]): number {
  const { reference, recipe, both } = at(sharesIn(matches), BLUNDER);
  return (2 * both) / (reference + recipe);
}

export const accuracyBias = (matches: readonly Match[]): number =>
  average(matches.flatMap(({ accuracyGaps }) => accuracyGaps));

/** A figure with its 95% interval. Whole games are drawn again, since the moves of one game are alike. */
export function withInterval<Game>(games: readonly Game[], figure: (games: readonly Game[]) => number, digits: number) {
  const random = seededRandom(1);
  const drawn = Array.from({ length: RESAMPLES }, () =>
    figure(games.map(() => at(games, Math.floor(random() * games.length)))),
  ).sort((a, b) => a - b);
  const [low, high] = [0.025, 0.975].map((share) => at(drawn, Math.floor(share * RESAMPLES)).toFixed(digits));
  return `${figure(games).toFixed(digits)} (${low} to ${high})`;
}
