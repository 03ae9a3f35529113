import { reviewGame } from '../../src/explain/review.ts';
import { analysisOf, gamesOf, pgnOf } from './games.ts';

/** White puts a knight where it is taken. */
export const HUNG = '1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 4. d3';
export const SCORES = [20, 20, 20, 20, [20, 'f1b5'], [-500, 'd8g5 d2d3'], -500, -500];
export const READER = { isReader: true, slope: 0.002 };

export function storyOf(moves, tags, scores, viewpoint) {
  const [game] = gamesOf(pgnOf(tags, moves));
  return reviewGame(game, analysisOf(scores), 'centipawn', viewpoint).story;
}
