import { at } from '../src/at.ts';
import type { Analysis } from '../src/chess/evaluation.ts';
import type { Color, Game } from '../src/chess/game.ts';
import { parseClock, speedOf } from '../src/chess/time-control.ts';
import { digestOf } from '../src/patterns/digest.ts';
import type { History } from '../src/patterns/history.ts';
import type { Slice } from '../src/patterns/slices.ts';
import { seededRandom } from './random.ts';

export interface Plant {
  /** How many times the usual blunder rate the player has there. */
  factor: (game: Game, color: Color, moveNumber: number) => number;
  isNamedBy: (slice: Pick<Slice, 'dimension' | 'value'>) => boolean;
}

export const PLANTED_OPENING = { eco: 'A00', name: 'Planted Opening', family: 'Planted Opening' };

export const PLANTS: Record<string, Plant> = {
  'nothing planted': { factor: () => 1, isNamedBy: () => false },
  '2x in a 50-game opening': {
    factor: (game) => (game.opening === PLANTED_OPENING ? 2 : 1),
    isNamedBy: ({ value }) => value === PLANTED_OPENING.family,
  },
  '1.5x as Black': {
    factor: (_, color) => (color === 'black' ? 1.5 : 1),
    isNamedBy: ({ dimension, value }) => dimension === 'color' && value === 'black',
  },
  '1.7x past move 25': {
    factor: (_, __, number) => (number > 25 ? 1.7 : 1),
    isNamedBy: ({ dimension, value }) => dimension === 'moveNumber' && Math.abs(Number(value) - 25) <= 5,
  },
};

/** As amateurs do: 0.5% of moves 1 to 5, rising to 10% after move 20. */
const blunderRate = (number: number): number => [0.005, 0.04, 0.07, 0.085][Math.floor((number - 1) / 5)] ?? 0.1;

/** The spread of the log error rate from game to game: of both sides together, and of each side alone. */
const SPREAD = { game: 0.35, side: 0.3 };
/** Scores sink back towards level, so that about as many moves are decided as in real games. */
const PULL = 0.97;

function inventScores(game: Game, color: Color, plant: Plant, random: () => number): Analysis {
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const logNormal = (spread: number) => Math.exp(spread * normal() - spread ** 2 / 2);
  const sharpness = logNormal(SPREAD.game);
  const form = [logNormal(SPREAD.side), logNormal(SPREAD.side)];
  const scores = [0];
  for (let ply = 0; ply < game.moves.length; ply++) {
    const [number, isWhite] = [(ply >> 1) + 1, ply % 2 === 0];
    const usual = blunderRate(number) * sharpness * at(form, ply % 2);
    const blunder = usual * (isWhite === (color === 'white') ? plant.factor(game, color, number) : 1);
    const [draw, size] = [random(), random()];
    const loss =
      draw < blunder
        ? 200 + 250 * size
        : draw < blunder + usual
          ? 100 + 99 * size
          : draw < blunder + 2 * usual
            ? 50 + 49 * size
            : 20 * size;
    const before = at(scores, ply);
    const after = before + (isWhite ? -loss : loss);
    scores.push(Math.round(Math.abs(before) > 550 ? after * PULL : after));
  }
  return {
    evaluator: 'invented',
    effort: 'quick',
    positions: scores.map((cp) => ({ score: { cp }, line: [], depth: 0, nodes: 0 })),
  };
}

/** Move lists drawn from `pool`, with scores that cluster by game and rise with the move number. */
export function inventHistory(pool: readonly Game[], size: number, plant: Plant, seed: number): History {
  const random = seededRandom(seed);
  const opened = Array.from({ length: size }, (_, index) => {
    const drawn = at(pool, Math.floor(random() * pool.length));
    // Every tenth game, and so always as White, whether or not anything is planted there.
    const game = index % 10 === 0 ? { ...drawn, opening: PLANTED_OPENING } : drawn;
    const color: Color = index % 2 === 0 ? 'white' : 'black';
    return { game, color, analysis: inventScores(game, color, plant, random) };
  });
  const games = opened.map(({ game, color, analysis }, index) => ({
    id: String(index),
    color,
    playedAt: null,
    speed: speedOf(game.tags),
    clock: parseClock(game.tags.TimeControl),
    opening: game.opening,
    effort: analysis.effort,
    accuracy: null,
    opponentAccuracy: null,
    followsLoss: random() < 0.3,
    moves: digestOf(game, analysis).moves,
  }));
  return { player: 'Invented', scale: 'centipawn', games, open: (id) => at(opened, Number(id)) };
}
