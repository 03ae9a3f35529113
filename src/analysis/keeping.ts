import { endingsOf } from '../chess/ending.ts';
import { type Analysis, effortRank } from '../chess/evaluation.ts';
import type { GameLine } from '../chess/game.ts';
import { positionsOf } from '../chess/position.ts';

/** A game that went on after it was analysed, or turned out not to end in a draw, has positions without a score. */
export function covers({ positions }: Analysis, game: GameLine): boolean {
  if (positions.length !== game.moves.length + 1) return false;
  return positions.at(-1) !== null || endingsOf(positionsOf(game), game.result).at(-1) !== null;
}

/** Of two by one evaluator. A file's scores can change, and the newest are taken. An engine's at one effort cannot. */
export const supersedes = (newer: Analysis, older: Analysis): boolean =>
  newer.effort === 'file'
    ? JSON.stringify(newer.positions) !== JSON.stringify(older.positions)
    : effortRank(newer.effort) > effortRank(older.effort);
