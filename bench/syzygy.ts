import { execFileSync } from 'node:child_process';
import { Board } from 'chessops/board';
import type { Chess } from 'chessops/chess';
import { makeBoardFen } from 'chessops/fen';
import { charToRole } from 'chessops/util';
import { fenOf, parsePosition } from '../src/chess/position.ts';

const RESULTS: Record<string, number> = { '1-0': 1, '1/2-1/2': 0, '0-1': -1 };

/** 1, 0 or -1 for the side to move, with the fifty-move rule. Debian's `fathom` reads the tablebases. */
export function syzygyResult(folder: string, position: Chess): number {
  if (position.isEnd()) return position.isCheckmate() ? -1 : 0;
  const text = execFileSync('fathom', [`--path=${folder}`, '--test', fenOf(position)], { encoding: 'utf8' });
  const result = RESULTS[text.trim()];
  if (result === undefined) throw new Error(`fathom said "${text}" of ${fenOf(position)}`);
  return position.turn === 'white' ? result : 0 - result;
}

/** A legal, unfinished position with these men, written as in a FEN. */
export function randomPosition(men: string, random: () => number, halfmoves = 0): Chess {
  const board = Board.empty();
  for (const man of men)
    board.set(Math.floor(random() * 64), { role: charToRole(man) ?? 'pawn', color: man < 'a' ? 'white' : 'black' });
  const position = parsePosition(`${makeBoardFen(board)} ${random() < 0.5 ? 'w' : 'b'} - - ${halfmoves} 80`);
  const isUsable = !('fault' in position) && board.occupied.size() === men.length && !position.isEnd();
  return isUsable ? position : randomPosition(men, random, halfmoves);
}
