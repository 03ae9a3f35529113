import { isCalibrated } from '../chess/calibration.ts';
import type { Analysis } from '../chess/evaluation.ts';
import { type ByColor, type Color, type Opening, outcomeFor, type Result } from '../chess/game.ts';
import type { SideClock } from '../chess/time/clock.ts';
import type { Speed } from '../chess/time/speed.ts';
import { hasTime, momentOf } from '../day.ts';
import type { Scale } from '../grading/labels.ts';

/** One analysed game, seen by the player. */
export interface HistoryGame {
  id: string;
  color: Color;
  result: Result;
  playedAt: string | null;
  rating: number | null;
  /** The player's ratings can be compared only where both are the same. The pool is a `RatingPool` as JSON. */
  ratedAs: { pool: string | null; account: string | null };
  opponentRating: number | null;
  speed: Speed;
  clock: ByColor<SideClock | null>;
  opening: Opening | null;
  effort: Analysis['effort'];
  /** Scored at quick effort before scores were calibrated, so its accuracy reads high. */
  isFlattered?: boolean;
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
  /** When each of the player's games that wait for analysis was played. */
  waiting: (string | null)[];
}

/** Whether accuracies can be compared, whatever their effort. */
export const isOnOneScale = ({ evaluator, games }: History): boolean =>
  isCalibrated(evaluator) && !games.some(({ isFlattered }) => isFlattered);

const SAME_SITTING_SECONDS = 60 * 60;

/**
 * Hardly a game is lost in fewer seconds, so one that began sooner was played beside it. A daily game, or one of
 * unknown speed, may have ended weeks after it began: it is part of no sitting.
 */
const QUICKEST_LOSS: Partial<Record<Speed, number>> = { bullet: 5, blitz: 15, rapid: 30, classical: 120 };

/** The ids of games begun after a loss, within an hour of it. Takes games oldest first, timed by their starts or their ends. */
export function gamesAfterLoss(
  games: readonly (Pick<HistoryGame, 'id' | 'color' | 'result' | 'playedAt' | 'speed'> & {
    placeInDay: string | null;
  })[],
): Set<string> {
  const live = games.flatMap(({ id, color, result, playedAt, placeInDay, speed }) => {
    // The games of one evening are in one time zone, even if it is not known which.
    const time = `${playedAt ?? ''}${placeInDay ?? ''}`;
    const quickest = QUICKEST_LOSS[speed];
    if (quickest === undefined || !hasTime(time)) return [];
    return { id, quickest, start: momentOf(time) / 1000, isLoss: outcomeFor(color, result) === 'loss' };
  });
  const following = live.filter(({ start }, index) => {
    const previous = live[index - 1];
    if (!previous?.isLoss) return false;
    return start - previous.start >= previous.quickest && start - previous.start <= SAME_SITTING_SECONDS;
  });
  return new Set(following.map((game) => game.id));
}
