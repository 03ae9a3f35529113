// A level is a rating on the model's own scale, which is that of Lichess rapid.

import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { type ByColor, byColor, type Color, type Game } from '../chess/game.ts';
import { positionsOf } from '../chess/position.ts';
import { exp } from '../grading/exp.ts';
import { ratingOf } from '../pgn/tags.ts';
import { Forecast } from './network.ts';
import { sharpnessIn } from './sharpness.ts';
import type { Weights } from './weights.ts';

export const [LOWEST_LEVEL, HIGHEST_LEVEL] = [600, 2400];
/** For games without ratings. */
export const USUAL_LEVEL = 1500;
const STEP = 50;

export const levelsBy = (step: number): number[] =>
  Array.from({ length: (HIGHEST_LEVEL - LOWEST_LEVEL) / step + 1 }, (_, index) => LOWEST_LEVEL + step * index);

const LEVELS = levelsBy(STEP);

const nearestLevel = (rating: number): number =>
  Math.max(LOWEST_LEVEL, Math.min(HIGHEST_LEVEL, STEP * Math.round(rating / STEP)));

export const ratingIn = ({ tags }: Pick<Game, 'tags'>, color: Color): number | null =>
  ratingOf(color === 'white' ? tags.WhiteElo : tags.BlackElo);

/** A side without a rating is taken to be as strong as the other. */
const ratingsIn = (game: Pick<Game, 'tags'>): ByColor<number> =>
  byColor((color) => ratingIn(game, color) ?? ratingIn(game, opposite(color)) ?? USUAL_LEVEL);

/** One of a player's games. */
export interface PlayedGame {
  game: Pick<Game, 'fen' | 'moves' | 'tags' | 'clocks'>;
  color: Color;
}

/** Where one side's level is known, the other's lies as far from it as their ratings do. Otherwise the ratings serve. */
export function levelsIn(game: Pick<Game, 'tags'>, known?: { color: Color; level: number }): ByColor<number> {
  const ratings = ratingsIn(game);
  const shift = known ? known.level - ratings[known.color] : 0;
  return byColor((color) => nearestLevel(ratings[color] + shift));
}

/** Openings are learnt by heart, and a very long game must not outweigh the others. */
const PLIES = { first: 10, last: 90 };

/** For each level that the player may have: how well it predicts the opponent's moves, where the best has 1. */
export function evidenceIn(weights: Weights, { game, color }: PlayedGame): number[] {
  const course = { positions: positionsOf(game), moves: game.moves };
  const opponents = LEVELS.map((level) => levelsIn(game, { color, level })[opposite(color)]);
  const sharpness = sharpnessIn(game)[opposite(color)];
  let fits = LEVELS.map(() => 1);
  for (let ply = PLIES.first; ply < Math.min(game.moves.length, PLIES.last); ply++) {
    if (at(course.positions, ply).turn === color) continue;
    const forecast = new Forecast(weights, course, ply, { sharpness });
    const played = forecast.moves.indexOf(at(game.moves, ply));
    fits = together(
      fits,
      opponents.map((level) => at(forecast.blindChancesAt(level), played)),
    );
  }
  return fits;
}

function together(fits: readonly number[], more: readonly number[]): number[] {
  const products = fits.map((fit, index) => fit * at(more, index));
  const best = Math.max(...products);
  return products.map((product) => product / best);
}

/** How many of a player's newest games are looked at. With fewer than `least`, the rating in each game serves. */
export const FITTED_GAMES = { least: 5, most: 40 };
/** How far a level commonly lies from a rating of another site or speed. */
const SPREAD = 200;

/** The level that best predicts the player's opponents, starting from the rating in the newest game. */
export function fitLevel({ game, color }: PlayedGame, evidence: readonly number[][]): number {
  const rating = nearestLevel(ratingsIn(game)[color]);
  const prior = LEVELS.map((level) => exp(-((level - rating) * (level - rating)) / (2 * SPREAD * SPREAD)));
  const fits = evidence.reduce(together, prior);
  return at(LEVELS, fits.indexOf(1));
}
