import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import type { Continuation } from '../chess/check.ts';
import { endingsOf } from '../chess/ending.ts';
import { type Analysis, effortRank, type Probe } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';
import { isLegalLine, legalLine } from '../chess/notation.ts';
import { passed, positionsOf } from '../chess/position.ts';
import { rankOf } from '../chess/score.ts';

/** A game that went on after it was analysed, or turned out not to end in a draw, has positions without a score. */
export function covers({ positions }: Analysis, game: GameLine): boolean {
  if (positions.length !== game.moves.length + 1) return false;
  return positions.at(-1) !== null || endingsOf(positionsOf(game), game.result).at(-1) !== null;
}

/** Whether every unfinished position has a score and a legal line. Damage can leave anything in their place. */
export function isSound(analysis: Analysis, game: GameLine): boolean {
  const positions = positionsOf(game);
  try {
    const probes = [...(analysis.probes ?? []), ...(analysis.settled ?? [])];
    if (!probes.every((probe) => fitsGame(probe, positions))) return false;
    return endingsOf(positions, game.result).every((ending, ply) => {
      const evaluation = analysis.positions[ply];
      if (!evaluation) return ending !== null;
      const { score, line } = evaluation;
      return Number.isFinite(rankOf(score)) && legalLine(at(positions, ply), line).length === line.length;
    });
  } catch {
    return false;
  }
}

/** Whether each line of a probe is legal where it starts. */
export function fitsGame({ ply, reply, better, threat }: Probe, positions: readonly Chess[]): boolean {
  const [before, after] = positions.slice(ply, ply + 2);
  const isLegal = (from: Chess, found: Continuation | undefined) => !found || isLegalLine(from, found.line);
  return (
    before !== undefined &&
    after !== undefined &&
    isLegal(after, reply) &&
    isLegal(before, better) &&
    isLegal(passed(before), threat)
  );
}

/** Of two by one evaluator. A file's scores can change, and the newest are taken. An engine's at one effort cannot. */
export const supersedes = (newer: Analysis, older: Analysis): boolean =>
  newer.effort === 'file'
    ? JSON.stringify(newer.positions) !== JSON.stringify(older.positions)
    : effortRank(newer.effort) > effortRank(older.effort);
