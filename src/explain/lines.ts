import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import { type Analysis, type Continuation, probeAt } from '../chess/evaluation.ts';
import { legalLine } from '../chess/notation.ts';
import { passed } from '../chess/position.ts';
import type { Score } from '../chess/score.ts';
import type { Replay } from '../grading/steps.ts';
import { type Ply, pliesOf, plyOf } from './ply.ts';

/** What the engine has said of a game. */
export type Searched = Pick<Analysis, 'positions' | 'probes' | 'settled'>;

/** A line on the board. Its score is from White's view, and there is none where nothing was searched. */
export interface Variation {
  plies: Ply[];
  score: Score | undefined;
  nodes: number;
}

/** One move, and the lines that can explain it. */
export interface Lines {
  played: Ply;
  /** The opponent's move before it. */
  previous: Ply | undefined;
  /** From the position after the move. */
  reply: Variation;
  /** From the position before it. */
  best: Variation;
  /** What the opponent's reply would have led to if the mover had passed. */
  threat: Variation;
}

const LONGEST_LINE = 14;

/** Where the game went the engine's way, the next position's search has seen further. */
function lineFrom(moves: Replay['moves'], positions: Searched['positions'], ply: number): string[] {
  const line = positions[ply]?.line ?? [];
  const [first] = line;
  if (first === undefined || first !== moves[ply]) return line;
  const onward = [first, ...lineFrom(moves, positions, ply + 1)];
  return onward.length > 1 ? onward : line;
}

/** An engine takes a rook or a bishop where any piece would do. A reader would wonder why. */
function withQueens(start: Chess, line: readonly string[]): readonly string[] {
  if (line.every((uci) => uci.length === 4)) return line;
  const queened = line.map((uci) => uci.replace(/[rb]$/, 'q'));
  if (queened.join() === line.join() || legalLine(start, queened).length < line.length) return line;
  return pliesOf(start, queened).some(({ after }) => after.isStalemate()) ? line : queened;
}

export function linesAt(replay: Replay, searched: Searched, ply: number): Lines {
  const { moves, positions } = replay;
  const played = plyOf(at(positions, ply), at(moves, ply));
  const probe = probeAt(searched, ply);
  const previous = ply > 0 && !probe?.transposes ? plyOf(at(positions, ply - 1), at(moves, ply - 1)) : undefined;
  const stored = (index: number): Continuation | undefined => {
    const evaluation = searched.positions[index];
    return evaluation
      ? { score: evaluation.score, nodes: evaluation.nodes, line: lineFrom(moves, searched.positions, index) }
      : undefined;
  };
  const on = (start: Chess, found: Continuation | undefined): Variation => ({
    plies: pliesOf(start, withQueens(start, found?.line.slice(0, LONGEST_LINE) ?? [])),
    score: found?.score,
    nodes: found?.nodes ?? 0,
  });
  return {
    played,
    previous,
    reply: on(played.after, probe?.reply ?? stored(ply + 1)),
    best: on(played.before, probe?.better ?? stored(ply)),
    threat: on(passed(played.before), probe?.threat),
  };
}
