import type { GameLine } from './game.ts';
import type { Score } from './score.ts';

/** A move that only hands the turn over, to see what is threatened. */
export const PASS = '0000';

/** An engine's line. Its score is from White's view. */
export interface Continuation {
  score: Score;
  /** In UCI, with castling as king takes rook. */
  line: string[];
  nodes: number;
}

/**
 * The deep searches behind the advice on one move. No label and no count rests on them. Both tables go by the moves
 * that lead to a position from the one before that move, in UCI with spaces between.
 */
export interface Check {
  ply: number;
  /** The move to recommend. It is the move played if that turns out to be the best. */
  better: string;
  /** The engine's own choice, where `better` is nearly as good and much easier to find. */
  hardest?: string;
  /** Best play from there. Nothing is searched where the game is over. */
  searches: Record<string, Continuation>;
  /** What people of the players' level choose there, the likeliest first. Empty without the human model. */
  choices: Record<string, { uci: string; chance: number }[]>;
}

export const betterLineOf = ({ better, searches }: Check): string[] => [better, ...(searches[better]?.line ?? [])];

/** Raise it when a check asks something new. The stored ones are then made again as they are needed. */
const CHECK_VERSION = 2;

/** All that a check rests on but the players' levels. Whether a draw is claimed depends on how the game goes on. */
export const groundOf = ({ fen, moves, result }: GameLine, ply: number): string =>
  JSON.stringify([CHECK_VERSION, fen, moves.slice(0, ply + 1), ply + 1 < moves.length || result]);

/** A search of only some moves has them after a bar. */
export const keyOf = (moves: readonly string[], only?: readonly string[]): string =>
  [...moves, ...(only ? ['|', ...only] : [])].join(' ');
