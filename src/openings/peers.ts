// What people of one level play in a position: counted where the shipped games reach it, and estimated past them.

import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import { uciOfCode } from '../chess/codes.ts';
import { positionKey } from '../chess/path.ts';
import { positionsOf } from '../chess/position.ts';
import { Forecast } from '../human/network.ts';
import type { Weights } from '../human/weights.ts';

/** The lowest rating of each band but the first, on the scale of levels. */
const BAND_STARTS = [1100, 1400, 1700, 2000];
export const BANDS = BAND_STARTS.length + 1;

export const bandOf = (rating: number): number => BAND_STARTS.filter((start) => start <= rating).length;

/**
 * By `countsKey`. A position's numbers begin with its games in each band. Then each move has its `moveCode`, and for
 * each band its games and the half points that its side scored in them.
 */
export type OpeningCounts = Record<string, number[]>;

export const countsKey = (position: Chess): string => positionKey(position).toString(36);

export interface PeerMove {
  uci: string;
  share: number;
  /** Null in an estimate. The score is the mover's share of the points. */
  games: number | null;
  score: number | null;
}

export interface PeerMoves {
  /** Null where the moves are the human model's estimate. A rating is null at an open end. */
  counted: { games: number; from: number | null; below: number | null } | null;
  /** The most played first. */
  moves: PeerMove[];
}

/** With fewer games, the neighbouring bands are added. With fewer than `least` even then, the model is asked. */
const GAMES = { enough: 50, least: 20 };
const LEAST_ESTIMATE = 0.005;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export class Peers {
  readonly level: number;
  readonly #counts: OpeningCounts;
  readonly #weights: Weights;

  constructor(counts: OpeningCounts, weights: Weights, level: number) {
    this.level = level;
    this.#counts = counts;
    this.#weights = weights;
  }

  /** After some moves from the start. */
  after(line: readonly string[]): PeerMoves {
    const course = { positions: positionsOf({ fen: null, moves: [...line] }), moves: line };
    const position = at(course.positions, line.length);
    if (position.isEnd()) return { counted: null, moves: [] };
    const counted = this.#countedAt(position);
    if (counted) return counted;
    const forecast = new Forecast(this.#weights, course, line.length);
    const moves = forecast
      .blindChancesAt(this.level)
      .map((share, index) => ({ uci: at(forecast.moves, index), share, games: null, score: null }));
    return { counted: null, moves: moves.filter(({ share }) => share >= LEAST_ESTIMATE).sort(byShare) };
  }

  #countedAt(position: Chess): PeerMoves | undefined {
    const [numbers = [], own] = [this.#counts[countsKey(position)], bandOf(this.level)];
    const near = [own - 1, own, own + 1].filter((band) => band >= 0 && band < BANDS);
    const bands = (numbers[own] ?? 0) >= GAMES.enough ? [own] : near;
    const all = sum(bands.map((band) => numbers[band] ?? 0));
    if (all < GAMES.least) return undefined;
    const moves: PeerMove[] = [];
    for (let start = BANDS; start < numbers.length; start += 1 + 2 * BANDS) {
      const total = (field: number) => sum(bands.map((band) => at(numbers, start + 1 + 2 * band + field)));
      const games = total(0);
      if (games > 0)
        moves.push({ uci: uciOfCode(at(numbers, start)), share: games / all, games, score: total(1) / games / 2 });
    }
    const [from = null, below = null] = [BAND_STARTS[Math.min(...bands) - 1], BAND_STARTS[Math.max(...bands)]];
    return { counted: { games: all, from, below }, moves: moves.sort(byShare) };
  }
}

const byShare = (a: PeerMove, b: PeerMove): number => b.share - a.share;
