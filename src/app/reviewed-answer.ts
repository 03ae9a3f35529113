import { at } from '../at.ts';
import { type AnalysedGame, bestLineAt } from '../chess/evaluation.ts';
import { type ReviewedMove, reviewGame } from '../explain/review.ts';
import { isError, type Scale } from '../grading/labels.ts';

/** What a game's review has on one position: the move played, and the best line in UCI, which is never that error. */
export function reviewedAnswer(
  { game, analysis }: AnalysedGame,
  ply: number,
  scale: Scale,
): { played: ReviewedMove; solution: string[] } {
  const played = at(reviewGame(game, analysis, scale).moves, ply);
  const line = bestLineAt(analysis, ply);
  return { played, solution: isError(played.label) && line[0] === played.uci ? [] : line };
}
