import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import { fenOf } from '../chess/position.ts';
import type { SearchRequest } from '../chess/search.ts';

export const LONGEST_STORED_LINE = 16;

/** What analysis needs of an engine. */
export interface Searcher {
  readonly name: string;
  /** Forgets all earlier searches. */
  newGame(): Promise<void>;
  /** The best lines, best first. There is at least one, and its first move is legal. */
  search(request: SearchRequest): Promise<Evaluation[]>;
}

/**
 * Where to search, with the moves that the engine needs to see repetitions. No position from before the last
 * capture or pawn move can return, and replaying those moves would cost a short search several percent.
 */
export function searchRoot(
  game: { positions: readonly Chess[]; moves: readonly string[] },
  ply: number,
): Pick<SearchRequest, 'fen' | 'moves' | 'position'> {
  const position = at(game.positions, ply);
  const from = Math.max(0, ply - position.halfmoves);
  return { position, fen: fenOf(at(game.positions, from)), moves: game.moves.slice(from, ply) };
}
