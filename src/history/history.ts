import { isCalibrated } from '../chess/calibration.ts';
import type { Analysis } from '../chess/evaluation.ts';
import { type ByColor, type Color, type Opening, outcomeFor, type Result } from '../chess/game.ts';
import type { SideClock } from '../chess/time/clock.ts';
import type { Speed } from '../chess/time/speed.ts';
import { dayOf, hasTime, momentOf } from '../day.ts';
import { POINTS } from '../explain/deciding.ts';
import { fitSlope } from '../grading/expected-result.ts';
import type { Scale } from '../grading/labels.ts';
import { DigestMoves } from './digest-moves.ts';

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
  isUncalibrated?: boolean;
  accuracy: number | null;
  opponentAccuracy: number | null;
  followsLoss: boolean;
  /** `Digest.moves`. */
  moves: Uint8Array;
}

/** As `moveKey` gives them: the moves of a player's repertoire, and those that they have said are not theirs. */
export interface Choices {
  own: readonly number[];
  dropped: readonly number[];
}

export const NO_CHOICES: Choices = { own: [], dropped: [] };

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
  /** Whether a filter kept only wins, draws or losses. */
  isChosenByResult?: boolean;
  /** How far above their rating the player aims, if they have chosen that. */
  step?: number;
  choices: Choices;
}

/** Whether accuracies can be compared, whatever their effort. */
export const isOnOneScale = ({ evaluator, games }: History): boolean =>
  isCalibrated(evaluator) && !games.some(({ isUncalibrated }) => isUncalibrated);

const IN_A_ROW_SECONDS = 60 * 60;

/**
 * Hardly a game is lost in fewer seconds, so one that began sooner was played beside it. A daily game, or one of
 * unknown speed, may have ended weeks after it began: it follows no other game.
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
    return start - previous.start >= previous.quickest && start - previous.start <= IN_A_ROW_SECONDS;
  });
  return new Set(following.map((game) => game.id));
}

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

/** How much higher the opponent was rated. Null unless both have a rating. */
export const ratingGapIn = ({ rating, opponentRating }: HistoryGame): number | null =>
  rating === null || opponentRating === null ? null : opponentRating - rating;

export const dayPlayed = ({ playedAt }: Pick<HistoryGame, 'playedAt'>): string | null => playedAt && dayOf(playedAt);

export type Audience = Pick<History, 'player' | 'isReader' | 'scale'>;
