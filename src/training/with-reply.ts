import type { Searcher } from '../analysis/searcher.ts';
import { fenOf, positionAt } from '../chess/position.ts';
import { solve } from './puzzle.ts';

/** A line in UCI with the engine's play after it, unless it has ended the game. */
export async function withReply(fen: string, line: string[], searcher: Searcher): Promise<string[]> {
  const end = positionAt({ fen, moves: line }, line.length);
  return end.isEnd() ? line : [...line, ...(await solve(fenOf(end), searcher)).line];
}
