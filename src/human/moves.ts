// What the model says of the moves of an analysed game, without any new search.

import { at } from '../at.ts';
import { type AnalysedGame, bestLineAt } from '../chess/evaluation.ts';
import type { ByColor } from '../chess/game.ts';
import { sanOf } from '../chess/notation.ts';
import { needsChess960 } from '../chess/position.ts';
import { LABEL_RULES } from '../grading/labels.ts';
import { lossOf, replayOf, stepAt } from '../grading/steps.ts';
import { Forecast } from './network.ts';
import { sharpnessIn } from './sharpness.ts';
import type { Weights } from './weights.ts';

/** Chances from 0 to 1, for a player of that level in the position before the move. */
export interface HumanMove {
  level: number;
  /** The move that most of them play, in SAN. */
  likeliest: string;
  played: number;
  best: number;
  /** Of playing any move that is no error. It is an estimate, since the other moves were not searched. */
  sound: number;
}

/** Null where the model does not apply. */
export type HumanAt = (ply: number) => HumanMove | null;

export const WITHOUT_MODEL: HumanAt = () => null;

export const isSoundLoss = (loss: number): boolean => loss < LABEL_RULES.inaccuracy.from;

/** Rarer moves are not worth the time that it takes to judge them. */
const LEAST_JUDGED = 0.002;

/** The chance of a move that is no error. `known` says that of some moves, and the model estimates the others. */
export function soundChance(forecast: Forecast, level: number, known: ReadonlyMap<string, boolean>): number {
  let total = 0;
  for (const [index, chance] of forecast.chancesAt(level).entries()) {
    const isSound = known.get(at(forecast.moves, index));
    if (isSound) total += chance;
    else if (isSound === undefined && chance >= LEAST_JUDGED)
      total += chance * (1 - forecast.riskOf(index, 'inaccuracy', level));
  }
  return total;
}

export const roundedChance = (chance: number): number => Math.round(chance * 10_000) / 10_000;

interface KeptMoves {
  get(key: string): HumanMove | undefined;
  set(key: string, move: HumanMove): unknown;
}

/** Each move is worked out when it is first asked for, since a story needs only a few, and then kept in `found`. */
export function humanMoves(
  weights: Weights,
  { game, analysis }: AnalysedGame,
  levels: ByColor<number>,
  found: KeptMoves = new Map(),
): HumanAt {
  const replay = replayOf(game);
  if (needsChess960(at(replay.positions, 0))) return WITHOUT_MODEL;
  const sharpness = sharpnessIn(game);

  return (ply) => {
    const [position, played, evaluation] = [at(replay.positions, ply), at(game.moves, ply), analysis.positions[ply]];
    if (!evaluation) return null;
    const [choice] = bestLineAt(analysis, ply);
    const isSound = isSoundLoss(lossOf(stepAt(replay, analysis.positions, ply)));
    // Scores from a file name no move, and then a move that is no error is the best that is known.
    const best = choice ?? (isSound ? played : undefined);
    if (best === undefined) return null;
    const [level, hints] = [
      levels[position.turn],
      { score: evaluation.score, best: choice, sharpness: sharpness[position.turn] },
    ];
    const key = JSON.stringify([game.fen, game.moves.slice(0, ply + 1), hints, level, isSound]);
    const kept = found.get(key);
    if (kept) return kept;
    const forecast = new Forecast(weights, replay, ply, hints);
    const chances = forecast.chancesAt(level);
    const chanceOf = (uci: string) => roundedChance(at(chances, forecast.moves.indexOf(uci)));
    const move = {
      level,
      likeliest: sanOf(position, at(forecast.moves, chances.indexOf(Math.max(...chances)))),
      played: chanceOf(played),
      best: chanceOf(best),
      sound: roundedChance(soundChance(forecast, level, new Map([[best, true]]).set(played, isSound))),
    };
    found.set(key, move);
    return move;
  };
}
