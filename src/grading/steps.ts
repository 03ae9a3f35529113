import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import { type Ending, endingsOf } from '../chess/ending.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import type { Color, GameLine } from '../chess/game.ts';
import { hasOneLegalMove, positionsOf } from '../chess/position.ts';
import { type Score, seenBy } from '../chess/score.ts';
import { lossBetween } from './loss.ts';

/** What the rules of chess say about a game, before any engine is asked. */
export interface Replay {
  moves: readonly string[];
  positions: Chess[];
  endings: (Ending | null)[];
  forced: boolean[];
}

export const lastPosition = ({ positions }: Replay): Chess => at(positions, positions.length - 1);

export function replayOf(game: GameLine): Replay {
  const positions = positionsOf(game);
  return {
    moves: game.moves,
    positions,
    endings: endingsOf(positions, game.result),
    forced: game.moves.map((_, ply) => hasOneLegalMove(at(positions, ply))),
  };
}

/** One move with the scores on both sides of it, from the mover's view. */
export interface Step {
  color: Color;
  before: Score;
  /** For a mating move, mate in 1. */
  after: Score;
  mates: boolean;
  forced: boolean;
  isEngineChoice: boolean;
}

export function stepAt(replay: Replay, evaluations: readonly (Evaluation | null)[], ply: number): Step {
  const color = at(replay.positions, ply).turn;
  const scoreAt = (index: number): Score => {
    if (replay.endings[index]) return { cp: 0 };
    const evaluation = evaluations[index];
    if (!evaluation) throw new Error(`The analysis has no score for position ${index}`);
    return seenBy(color, evaluation.score);
  };
  const mates = replay.endings[ply + 1] === 'checkmate';
  return {
    color,
    before: scoreAt(ply),
    after: mates ? { mate: 1 } : scoreAt(ply + 1),
    mates,
    forced: at(replay.forced, ply),
    isEngineChoice: evaluations[ply]?.line[0] === replay.moves[ply],
  };
}

export const lossOf = (step: Step): number =>
  step.mates || step.forced || step.isEngineChoice ? 0 : lossBetween(step.before, step.after);
