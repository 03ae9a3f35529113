import { fenOf, positionAt } from '../../../src/chess/position.ts';

export interface LastMove {
  /** The position that it was played in. */
  fen: string;
  uci: string;
}

/** What a board needs to show the end of a line. */
export function standingAfter(start: string, moves: readonly string[]): { fen: string; lastMove?: LastMove } {
  const fenAt = (ply: number) => fenOf(positionAt({ fen: start, moves: [...moves] }, ply));
  const uci = moves.at(-1);
  return uci ? { fen: fenAt(moves.length), lastMove: { fen: fenAt(moves.length - 1), uci } } : { fen: start };
}
