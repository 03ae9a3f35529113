import type { Chess } from 'chessops/chess';

export const PHASES = ['opening', 'middlegame', 'endgame'] as const;
export type Phase = (typeof PHASES)[number];

/** Moves up to this number count as early, in phases and in findings about openings. */
export const LAST_EARLY_MOVE = 12;
const MOST_ENDGAME_PIECES = 6;
const MOST_MIDDLEGAME_PIECES = 10;

/** Judged by the queens, rooks, bishops and knights left on the board. */
export function phaseOf({ board, fullmoves }: Chess): Phase {
  const pieces = board.occupied.size() - board.pawn.size() - 2;
  if (pieces <= MOST_ENDGAME_PIECES) return 'endgame';
  return pieces <= MOST_MIDDLEGAME_PIECES || fullmoves > LAST_EARLY_MOVE ? 'middlegame' : 'opening';
}
