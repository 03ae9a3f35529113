/** For each centipawn. Club players convert far less than engines do, or than Lichess's 0.0037 says. */
export const USUAL_SLOPE = 0.002;

/** The usual slope weighs as much as this many of the player's games. */
const PRIOR_GAMES = 30;
const [LEAST_SLOPE, MOST_SLOPE] = [0.0005, 0.01];
/** So that one more game seldom changes which move decided another. */
const SLOPE_STEP = 0.0001;

/** From 0 for a sure loss to 1 for a sure win. */
export const expectedResult = (cp: number, slope: number): number => 1 / (1 + Math.exp(-slope * cp));

export interface ScoredGame {
  /** Capped centipawns from the player's side, one for each of their moves. */
  scores: readonly number[];
  points: number;
}

/** Rises with the slope, and is 0 where the curve fits best. Each game counts once, however long it is. */
function misfit(games: readonly ScoredGame[], slope: number): number {
  const ofGame = ({ scores, points }: ScoredGame) =>
    scores.reduce((sum, cp) => sum + cp * (expectedResult(cp, slope) - points), 0) / scores.length;
  return games.reduce((sum, game) => sum + ofGame(game), 0);
}

/** The slope that fits a player's results best, drawn toward the usual one when there are few games. */
export function fitSlope(games: readonly ScoredGame[]): number {
  const played = games.filter(({ scores }) => scores.length > 0);
  let [low, high] = [LEAST_SLOPE, MOST_SLOPE];
  while (high - low > SLOPE_STEP / 4) {
    const middle = (low + high) / 2;
    if (misfit(played, middle) > 0) high = middle;
    else low = middle;
  }
  const slope = (played.length * low + PRIOR_GAMES * USUAL_SLOPE) / (played.length + PRIOR_GAMES);
  return Number((Math.round(slope / SLOPE_STEP) * SLOPE_STEP).toFixed(4));
}
