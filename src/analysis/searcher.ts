import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import { fenOf, startPosition } from '../chess/position.ts';
import type { SearchRequest } from '../chess/search.ts';

const LONGEST_STORED_LINE = 16;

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

/** The best line, as much of it as is stored. Its score is the engine's own. */
export async function searchBest(searcher: Searcher, request: SearchRequest): Promise<Evaluation> {
  const best = at(await searcher.search(request), 0);
  return { ...best, line: best.line.slice(0, LONGEST_STORED_LINE) };
}

/** From a clean state and without the move counters, so the answer is the same by whichever moves it was reached. */
export async function searchAlone(epd: string, nodes: number, searcher: Searcher): Promise<Evaluation> {
  const fen = `${epd} 0 1`;
  await searcher.newGame();
  return searchBest(searcher, { fen, moves: [], position: startPosition(fen), limit: { nodes } });
}
