import { outcomeFor } from '../chess/game.ts';
import { POINTS } from '../explain/deciding.ts';
import { fitSlope } from '../grading/expected-result.ts';
import { DigestMoves } from './digest-moves.ts';
import type { HistoryGame } from './history.ts';

/** Enough to fit one number, and few enough to read for every review. */
export const GAMES_FITTED = 500;

/** Takes a player's newest `GAMES_FITTED` games. */
export function slopeOf(games: readonly Pick<HistoryGame, 'color' | 'result' | 'moves'>[]): number {
  return fitSlope(
    games.flatMap(({ color, result, moves }) => {
      const [outcome, digest] = [outcomeFor(color, result), new DigestMoves(moves, 'centipawn')];
      const scores: number[] = [];
      for (let ply = digest.firstPlyOf(color); ply < digest.length; ply += 2) scores.push(digest.before(ply));
      return outcome ? [{ scores, points: POINTS[outcome] }] : [];
    }),
  );
}
