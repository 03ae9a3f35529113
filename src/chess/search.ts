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
}
