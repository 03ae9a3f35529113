import { makeSquare } from 'chessops/util';
import { moveOf, startPosition } from '../../../src/chess/position.ts';

/** Says which piece should move, and not where to. */
export function hintFor(fen: string, uci: string): string {
  const { from } = moveOf(uci);
  return `Look at the ${startPosition(fen).board.getRole(from)} on ${makeSquare(from)}.`;
}
