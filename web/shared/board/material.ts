import type { Board } from 'chessops/board';
import { ROLES, type Role } from 'chessops/types';
import { opposite } from 'chessops/util';
import { type ByColor, byColor, type Color } from '../../../src/chess/game.ts';
import { moveOf, startPosition } from '../../../src/chess/position.ts';

export interface Material {
  /** The pieces that this side has taken, pawns first. */
  taken: Role[];
  /** In pawns, by what is on the board. Zero for a side that is level or behind. */
  lead: number;
}

const WORTH: Record<Role, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

const worthOf = (board: Board, color: Color): number =>
  ROLES.reduce((sum, role) => sum + WORTH[role] * board.pieces(color, role).size(), 0);

/** Counted from the moves: a piece missing from the board may have promoted, or never have been set up. */
export function materialAfter(fen: string, moves: readonly string[]): ByColor<Material> {
  const position = startPosition(fen);
  const taken = byColor((): Role[] => []);
  for (const uci of moves) {
    const [mover, before] = [position.turn, position.board.clone()];
    position.play(moveOf(uci));
    const square = before[position.turn].diff(position.board[position.turn]).first();
    const role = square === undefined ? undefined : before.getRole(square);
    if (role) taken[mover].push(role);
  }
  return byColor((color) => ({
    taken: taken[color].sort((a, b) => ROLES.indexOf(a) - ROLES.indexOf(b)),
    lead: Math.max(0, worthOf(position.board, color) - worthOf(position.board, opposite(color))),
  }));
}
