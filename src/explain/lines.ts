import { at } from '../at.ts';
import type { Continuation } from '../chess/check.ts';
import { type Analysis, checkAt, probeAt } from '../chess/evaluation.ts';
import type { Replay } from '../grading/steps.ts';
import { type Ply, plyOf, uciOf } from './ply.ts';
import { startingWith, type Variation, variationOn } from './variation.ts';

/** What the engine has said of a game. */
export type Searched = Pick<Analysis, 'positions' | 'probes' | 'settled' | 'checks'>;

/** One move, and the lines that can explain it. */
export interface Lines {
  played: Ply;
  /** The opponent's move before it. */
  previous: Ply | undefined;
  /** From the position after the move. */
  reply: Variation;
  /** From the position before it. */
  best: Variation;
}

/** Where the game went the engine's way, the next position's search has seen further. */
function lineFrom(moves: Replay['moves'], positions: Searched['positions'], ply: number): string[] {
  const line = positions[ply]?.line ?? [];
  const [first] = line;
  if (first === undefined || first !== moves[ply]) return line;
  const onward = [first, ...lineFrom(moves, positions, ply + 1)];
  return onward.length > 1 ? onward : line;
}

export function linesAt(replay: Replay, searched: Searched, ply: number): Lines {
  const { moves, positions } = replay;
  const played = plyOf(at(positions, ply), at(moves, ply));
  const [probe, check] = [probeAt(searched, ply), checkAt(searched, ply)];
  const previous = ply > 0 && !probe?.transposes ? plyOf(at(positions, ply - 1), at(moves, ply - 1)) : undefined;
  const stored = (index: number): Continuation | undefined => {
    const evaluation = searched.positions[index];
    return evaluation
      ? { score: evaluation.score, nodes: evaluation.nodes, line: lineFrom(moves, searched.positions, index) }
      : undefined;
  };
  if (check) {
    const [better, onward] = [plyOf(played.before, check.better), check.searches[check.better]];
    const reply = variationOn(played.after, check.searches[uciOf(played)]);
    return { played, previous, reply, best: startingWith(better, onward && variationOn(better.after, onward)) };
  }
  return {
    played,
    previous,
    reply: variationOn(played.after, probe?.reply ?? stored(ply + 1)),
    best: variationOn(played.before, probe?.better ?? stored(ply)),
  };
}
