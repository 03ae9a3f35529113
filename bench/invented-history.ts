import { at } from '../src/at.ts';
import type { Color, Game } from '../src/chess/game.ts';
import { cappedCp } from '../src/chess/score.ts';
import { timingOf } from '../src/chess/time/timing.ts';
import { USUAL_SLOPE } from '../src/grading/expected-result.ts';
import { LABEL_RULES } from '../src/grading/labels.ts';
import { type History, NO_CHOICES } from '../src/history/history.ts';
import type { GameToShow } from '../src/history/moments.ts';
import type { Finding } from '../src/patterns/findings/findings.ts';
import { inventedAnalysis, inventedDigest, type PoolGame } from './invented-digest.ts';
import { seededRandom } from './random.ts';

/** What is so when the player is about to move. */
export interface Situation {
  game: PoolGame;
  color: Color;
  followsLoss: boolean;
  ply: number;
  number: number;
  /** In centipawns, from the player's view. */
  standing: number;
  followsError: boolean;
}

export interface Plant {
  /** How many times the usual blunder rate the player has there. */
  factor: (situation: Situation) => number;
  isNamedBy: (finding: Pick<Finding, 'dimension' | 'value'>) => boolean;
}

export const PLANTED_OPENING = { eco: 'A00', name: 'Planted Opening', family: 'Planted Opening' };

export const PLANTS: Record<string, Plant> = {
  'nothing planted': { factor: () => 1, isNamedBy: () => false },
  '2x in a 50-game opening': {
    factor: ({ game }) => (game.opening === PLANTED_OPENING ? 2 : 1),
    isNamedBy: ({ value }) => value === PLANTED_OPENING.family,
  },
  '1.5x as Black': {
    factor: ({ color }) => (color === 'black' ? 1.5 : 1),
    isNamedBy: ({ dimension, value }) => dimension === 'color' && value === 'black',
  },
  '1.7x past move 25': {
    factor: ({ number }) => (number > 25 ? 1.7 : 1),
    isNamedBy: ({ dimension, value }) => dimension === 'moveNumber' && Math.abs(Number(value) - 25) <= 5,
  },
};

/** As amateurs do: 0.5% of moves 1 to 5, rising to 10% after move 20. */
const blunderRate = (number: number): number => [0.005, 0.04, 0.07, 0.085][Math.floor((number - 1) / 5)] ?? 0.1;

/** The spread of the log error rate from game to game: of both sides together, and of each side alone. */
const SPREAD = { game: 0.35, side: 0.3 };

/** What becomes of a score after a move, beside the move's own loss. */
export type Course = (score: number, before: number) => number;

export const COURSES = {
  /** A large lead sinks back towards level. */
  pulled: (score, before) => (Math.abs(before) > 550 ? score * 0.97 : score),
  /** A lead grows by itself, at the pace that decides as many moves as in real games. */
  drifting: (score) => cappedCp({ cp: score * 1.01 }),
} satisfies Record<string, Course>;

/** All the chance in one game's scores. It is drawn first, so that one seed gives the same luck under every plant. */
interface Luck {
  sharpness: number;
  /** White's and Black's. */
  form: number[];
  moves: { draw: number; size: number }[];
}

function drawLuck(game: Game, random: () => number): Luck {
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const logNormal = (spread: number) => Math.exp(spread * normal() - spread ** 2 / 2);
  return {
    sharpness: logNormal(SPREAD.game),
    form: [logNormal(SPREAD.side), logNormal(SPREAD.side)],
    moves: game.moves.map(() => ({ draw: random(), size: random() })),
  };
}

function lossBy({ draw, size }: Luck['moves'][number], blunder: number, usual: number): number {
  if (draw < blunder) return 200 + 250 * size;
  if (draw < blunder + usual) return 100 + 99 * size;
  return draw < blunder + 2 * usual ? 50 + 49 * size : 20 * size;
}

type Setting = Pick<Situation, 'game' | 'color' | 'followsLoss'>;

function inventScores(
  { game, color, followsLoss }: Setting,
  luck: Luck,
  plant: Pick<Plant, 'factor'>,
  course: Course,
): number[] {
  const scores = [0];
  let followsError = false;
  for (const [ply, chance] of luck.moves.entries()) {
    const [number, isWhite] = [(ply >> 1) + 1, ply % 2 === 0];
    const isOwn = isWhite === (color === 'white');
    const before = at(scores, ply);
    const standing = isWhite ? before : -before;
    const usual = blunderRate(number) * luck.sharpness * at(luck.form, ply % 2);
    const factor = isOwn ? plant.factor({ game, color, followsLoss, ply, number, standing, followsError }) : 1;
    const loss = lossBy(chance, usual * factor, usual);
    if (isOwn) followsError = loss >= LABEL_RULES.inaccuracy.from;
    const after = before + (isWhite ? -loss : loss);
    scores.push(Math.round(course(after, before)));
  }
  return scores;
}

/** The games of a history and all its chance, which serve for any plant and course. */
export function drawGames(pool: readonly PoolGame[], size: number, seed: number): (Setting & { luck: Luck })[] {
  const random = seededRandom(seed);
  const draws = Array.from({ length: size }, (_, index) => {
    const drawn = at(pool, Math.floor(random() * pool.length));
    // Every tenth game, and so always as White, whether or not anything is planted there.
    const game = index % 10 === 0 ? { ...drawn, opening: PLANTED_OPENING } : drawn;
    return { game, luck: drawLuck(game, random) };
  });
  return draws.map((draw, index) => ({
    ...draw,
    color: index % 2 === 0 ? 'white' : 'black',
    followsLoss: random() < 0.3,
  }));
}

/** Move lists drawn from `pool`, with scores that cluster by game and rise with the move number. */
export const inventHistory = (
  pool: readonly PoolGame[],
  size: number,
  plant: Pick<Plant, 'factor'>,
  seed: number,
  course: Course = COURSES.pulled,
) => historyOfDraws(drawGames(pool, size, seed), plant, course);

export function historyOfDraws(
  draws: ReturnType<typeof drawGames>,
  plant: Pick<Plant, 'factor'>,
  course: Course,
): { history: History; analysed: Map<string, GameToShow> } {
  const played = draws.map(({ luck, ...setting }, index) => ({
    ...setting,
    id: String(index),
    scores: inventScores(setting, luck, plant, course),
  }));
  const games = played.map(({ id, game, color, followsLoss, scores }) => ({
    id,
    color,
    result: game.result,
    playedAt: null,
    rating: null,
    ratedAs: { pool: null, account: null },
    opponentRating: null,
    ...timingOf(game),
    opening: game.opening,
    effort: 'quick' as const,
    accuracy: null,
    opponentAccuracy: null,
    followsLoss,
    moves: inventedDigest(game, scores),
  }));
  return {
    history: {
      player: 'Invented',
      choices: NO_CHOICES,
      isReader: true,
      slope: USUAL_SLOPE,
      scale: 'centipawn',
      evaluator: 'invented',
      games,
      waiting: [],
    },
    get analysed() {
      return new Map(
        played.map(({ id, game, scores, color }) => [
          id,
          { game, analysis: inventedAnalysis(game, scores), side: color, playedAt: null },
        ]),
      );
    },
  };
}
