import { makeUci } from 'chessops/util';
import { useState } from 'react';
import { legalMove, startPosition } from '../../../src/chess/position.ts';

/** The way in for a move, whether it is dragged or typed. */
export interface MoveEntry {
  fen: string;
  /** Takes UCI. A pawn that reaches the last rank with no piece named waits in `promoting`. */
  play(uci: string): void;
  promoting: string | undefined;
  cancel(): void;
  isOpen: boolean;
}

/** `onMove` gets UCI, with castling as king takes rook. Without it no move can be made. */
export function useMoveEntry(fen: string, onMove: ((uci: string) => void) | undefined): MoveEntry {
  const [waiting, setWaiting] = useState<{ fen: string; uci: string }>();
  const isOpen = onMove !== undefined;
  // Dropped, not hidden, or it would be there again on a return to its position.
  if (waiting && (waiting.fen !== fen || !isOpen)) setWaiting(undefined);
  return {
    fen,
    isOpen,
    promoting: waiting?.uci,
    cancel: () => setWaiting(undefined),
    play(uci) {
      const move = legalMove(startPosition(fen), uci);
      setWaiting(move ? undefined : { fen, uci });
      if (move) onMove?.(makeUci(move));
    },
  };
}
