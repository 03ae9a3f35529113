import { INITIAL_FEN } from 'chessops/fen';
import { type ReactNode, useEffect, useState } from 'react';
import { Board } from '../../shared/board/Board.tsx';
import { standingAfter } from '../../shared/board/standing.ts';

/** Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. */
const MOVES = [
  'e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5',
  'c3b5 c6b5 c4b5 b8d7 e1a1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8',
].flatMap((line) => line.split(' '));

const MOVE_MS = 1100;

/** Something to watch while the player's own games are on their way. */
export function WaitingBoard({ children }: { children: ReactNode }) {
  const [ply, setPly] = useState(0);
  useEffect(() => {
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    const timer = setInterval(() => setPly((last) => last + 1), MOVE_MS);
    return () => clearInterval(timer);
  }, []);
  const { fen } = standingAfter(INITIAL_FEN, MOVES.slice(0, ply % (MOVES.length + 1)));
  return (
    <div className="stack waiting-board">
      <div role="status">{children}</div>
      <div aria-hidden="true">
        <Board fen={fen} orientation="white" />
      </div>
      <p className="quiet">While you wait: Morphy's Opera Game, Paris 1858</p>
    </div>
  );
}
