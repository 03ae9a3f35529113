// From points gained in some of the moves to rating points, and whether they are more than chance.

import { twoSidedP } from '../../patterns/statistics.ts';

/** The slope of Elo's curve between equals: what a point more in every game would be worth. */
export const RATING_A_POINT = 695;

/** Mistakes and blunders among the moves of positions not yet lost. For the clock, games lost on it among all games. */
export interface Share {
  count: number;
  of: number;
}

/** The player's gains less the opponents' in the same kind of move, gathered game by game. */
export class Tally {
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
export interface Estimate {
  rating: number;
  /** The ends of its 95% interval. */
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

/** Drawn toward the average. */
export function estimateOf(tally: Tally, games: number, trust: number): Estimate {
  const rating = (trust * RATING_A_POINT * tally.gained) / Math.max(1, games);
  const margin = Z_95 * Math.sqrt(trust) * errorOf(tally, games);
  return { rating, low: rating - margin, high: rating + margin };
}

/** That chance alone leaves so large a gain or loss. */
export const chanceOf = (tally: Tally): number => twoSidedP(tally.gained / Math.sqrt(tally.variance + LEAST_VARIANCE));
