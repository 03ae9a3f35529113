import type { Chess } from 'chessops/chess';

export interface SearchRequest {
  fen: string;
  /** Played from `fen`, with castling as king takes rook. */
  moves: readonly string[];
  /** Where those moves lead. */
  position: Chess;
  limit: { nodes: number } | { depth: number };
  /** How many of the best moves to score. One by default. */
  lines?: number;
  /** Search only these moves. */
  only?: readonly string[];
  /**
   * For one line: if the search ends knowing only that the last score was too low or too high, take the bound that it
   * has reached. That is nearer to a long search's score, though the line may be short or a depth behind.
   */
  takesBound?: boolean;
}
