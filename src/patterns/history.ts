import type { Analysis } from '../chess/evaluation.ts';
import { type Color, type Opening, outcomeFor, type Result } from '../chess/game.ts';
import type { Clock, Speed } from '../chess/time-control.ts';
import type { Scale } from '../grading/labels.ts';

/** One analysed game, seen by the player. */
export interface HistoryGame {
  id: string;
  color: Color;
  result: Result;
  playedAt: string | null;
  rating: number | null;
  opponentRating: number | null;
  speed: Speed;
  clock: Clock | null;
  opening: Opening | null;
  effort: Analysis['effort'];
  accuracy: number | null;
  opponentAccuracy: number | null;
  followsLoss: boolean;
  /** `Digest.moves`. */
  moves: Uint8Array;
}

/** One player's games by one evaluator, oldest first. Plain data, so it can be sent to another thread. */
export interface History {
  player: string;
  /** Somebody else's games are told in the third person. */
  isReader: boolean;
  /** Of the curve that turns the player's scores into results. It is fitted before any filter, as in a review. */
  slope: number;
  scale: Scale;
  /** Null when no game is analysed. */
  evaluator: string | null;
  games: HistoryGame[];
}

const SAME_SITTING_MS = 60 * 60 * 1000;

/** The ids of games begun within an hour of the start of a game that the player lost. Takes games oldest first. */
export function gamesAfterLoss(
  games: readonly { id: string; color: Color; result: Result; playedAt: string | null }[],
): Set<string> {
  const startOf = (playedAt: string | null) => (playedAt?.includes('T') ? Date.parse(`${playedAt}Z`) : Number.NaN);
  const following = games.filter((game, index) => {
    const previous = games[index - 1];
    if (!previous || outcomeFor(previous.color, previous.result) !== 'loss') return false;
    return startOf(game.playedAt) - startOf(previous.playedAt) <= SAME_SITTING_MS;
  });
  return new Set(following.map((game) => game.id));
}
