// From points gained in some of the moves to rating points, and whether they are more than chance.

/** The slope of Elo's curve between equals: what a point more in every game would be worth. */
export const RATING_A_POINT = 695;

/** Mistakes and blunders among the moves of positions not yet lost. For the clock, games lost on it among all games. */
export interface Share {
  count: number;
  of: number;
}

export interface Counts {
  own: Share;
  opponents: Share;
}

export const countsOf = ({ own, opponents }: Counts): Counts => ({ own, opponents });

/** The player's gains less the opponents' in the same kind of move, gathered game by game. */
export class Tally implements Counts {
  readonly own: Share = { count: 0, of: 0 };
  readonly opponents: Share = { count: 0, of: 0 };
  gained = 0;
  /** What players of all levels lose on the moves of both sides. */
  weight = 0;
  #game = -1;
  #inGame = 0;
  #squares = 0;

  /** Games come in order. */
  add(game: number, gained: number, weight: number): void {
    if (game !== this.#game) {
      this.#squares += this.#inGame * this.#inGame;
      this.#game = game;
      this.#inGame = 0;
    }
    this.#inGame += gained;
    this.gained += gained;
    this.weight += weight;
  }

  /** The variance of `gained`, if in each game the two sides could as well have changed places. */
  get variance(): number {
    return this.#squares + this.#inGame * this.#inGame;
  }
}

/** In rating points against the player's peers. More is better. */
interface Estimate {
  rating: number;
  /** The ends of an interval of 95% or more. */
  low: number;
  high: number;
}

/** As five ordinary games would give. Without it, a few games with no endgame would seem to settle that skill. */
const LEAST_VARIANCE = 0.2;
const Z_95 = 1.96;

const errorOf = (tally: Tally, games: number): number =>
  (RATING_A_POINT * Math.sqrt(tally.variance + LEAST_VARIANCE)) / Math.max(1, games);

/** How much of what was measured to believe, where players truly differ by `spread` rating points. */
export const trustIn = (tally: Tally, games: number, spread: number): number =>
  spread ** 2 / (spread ** 2 + errorOf(tally, games) ** 2);

/** Drawn toward the average. The interval takes in zero unless the gain or loss is more than `bar` standard errors. */
export function estimateOf(tally: Tally, games: number, trust: number, bar = Z_95): Estimate {
  const rating = (trust * RATING_A_POINT * tally.gained) / Math.max(1, games);
  const margin = Math.max(Z_95 * Math.sqrt(trust), bar * trust) * errorOf(tally, games);
  return { rating, low: rating - margin, high: rating + margin };
}

export const isClearOfZero = ({ low, high }: Estimate): boolean => low > 0 || high < 0;

export const standardErrors = ({ gained, variance }: Tally): number => gained / Math.sqrt(variance + LEAST_VARIANCE);

export interface Rated {
  rating: number;
  /** Whether it is more than chance. If not, it is called level. */
  standsOut: boolean;
  /** It stands out in the whole history, but has changed, and the newest games no longer show it. */
  isPast?: boolean;
}

export interface Measured extends Estimate, Rated, Counts {
  /** The id of the list of what `own` counts. */
  list: string;
}

/** Of those that stand out today. The largest comes first in each. */
export function weakAndStrong<Each extends Rated>(all: readonly Each[]): { weak: Each[]; strong: Each[] } {
  const standing = all
    .filter(({ standsOut, isPast }) => standsOut && !isPast)
    .sort((a, b) => Math.abs(b.rating) - Math.abs(a.rating));
  return { weak: standing.filter(({ rating }) => rating < 0), strong: standing.filter(({ rating }) => rating > 0) };
}

/** A skill in the newest games. */
export interface Lately extends Counts {
  games: number;
  /** Against the opponents, since the earlier games. Null unless it is more than chance. */
  change: 'better' | 'worse' | null;
  summary: string;
}

/** In standard errors. Chance passes it for one skill in 70. */
const CHANGE_BAR = 2.45;

export function changeIn(whole: Tally, games: number, recent: Tally, recentGames: number): Lately['change'] {
  const earlierGames = games - recentGames;
  const rise = recent.gained / recentGames - (whole.gained - recent.gained) / earlierGames;
  const variance =
    (recent.variance + LEAST_VARIANCE) / recentGames ** 2 +
    (whole.variance - recent.variance + LEAST_VARIANCE) / earlierGames ** 2;
  return Math.abs(rise) < CHANGE_BAR * Math.sqrt(variance) ? null : rise > 0 ? 'better' : 'worse';
}
