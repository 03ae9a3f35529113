// Who attacks a square, on the halves of bitboards. chessops makes dozens of sets to answer the same.

import { kingAttacks, knightAttacks, pawnAttacks } from 'chessops/attacks';
import type { Board } from 'chessops/board';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';

/** Bitboards, each as its low half and then its high half. `BETWEEN` has one for each pair of squares. */
const [LINES, DIAGONALS, BETWEEN] = [new Int32Array(2 * 64), new Int32Array(2 * 64), new Int32Array(2 * 64 * 64)];

function traceRay(from: Square, fileStep: number, rankStep: number): void {
  const rays = fileStep === 0 || rankStep === 0 ? LINES : DIAGONALS;
  const passed = new Int32Array(2);
  let [file, rank] = [(from & 7) + fileStep, (from >> 3) + rankStep];
  for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += fileStep, rank += rankStep) {
    const to = 8 * rank + file;
    const half = to >> 5;
    BETWEEN.set(passed, 2 * (64 * from + to));
    passed[half] = (passed[half] ?? 0) | (1 << to);
    rays[2 * from + half] = (rays[2 * from + half] ?? 0) | (1 << to);
  }
}

for (let from = 0; from < 64; from++)
  for (const fileStep of [-1, 0, 1])
    for (const rankStep of [-1, 0, 1]) if (fileStep !== 0 || rankStep !== 0) traceRay(from, fileStep, rankStep);

const lowestSquare = (bits: number, half: number): Square => 32 * half + 31 - Math.clz32(bits & -bits);

/** The rooks, bishops and queens of both colours that would attack a square of an empty board. */
const lowSliders = ({ rook, bishop, queen }: Board, square: Square): number =>
  ((LINES[2 * square] ?? 0) & (rook.lo | queen.lo)) | ((DIAGONALS[2 * square] ?? 0) & (bishop.lo | queen.lo));
const highSliders = ({ rook, bishop, queen }: Board, square: Square): number =>
  ((LINES[2 * square + 1] ?? 0) & (rook.hi | queen.hi)) | ((DIAGONALS[2 * square + 1] ?? 0) & (bishop.hi | queen.hi));

function unblocked(sliders: number, half: number, square: Square, occupied: SquareSet): number {
  let free = 0;
  for (let rest = sliders; rest !== 0; rest &= rest - 1) {
    const pair = 2 * (64 * square + lowestSquare(rest, half));
    if ((((BETWEEN[pair] ?? 0) & occupied.lo) | ((BETWEEN[pair + 1] ?? 0) & occupied.hi)) === 0) free |= rest & -rest;
  }
  return free;
}

/** Only the squares that are `occupied` block a line. */
export function attackersOn(board: Board, square: Square, attacker: Color, occupied: SquareSet): SquareSet {
  const { pawn, knight, king } = board;
  const own = attacker === 'white' ? board.white : board.black;
  const pawns = pawnAttacks(attacker === 'white' ? 'black' : 'white', square);
  const knights = knightAttacks(square);
  const kings = kingAttacks(square);
  const low = (pawns.lo & pawn.lo) | (knights.lo & knight.lo) | (kings.lo & king.lo);
  const high = (pawns.hi & pawn.hi) | (knights.hi & knight.hi) | (kings.hi & king.hi);
  return new SquareSet(
    (low & own.lo) | unblocked(lowSliders(board, square) & own.lo, 0, square, occupied),
    (high & own.hi) | unblocked(highSliders(board, square) & own.hi, 1, square, occupied),
  );
}

/** The men of both colours that stand alone between a square and one of the attacker's sliders. */
export function blockersOn(board: Board, square: Square, attacker: Color): SquareSet {
  const own = attacker === 'white' ? board.white : board.black;
  let low = 0;
  let high = 0;
  for (let half = 0; half < 2; half++) {
    let rest = half === 0 ? lowSliders(board, square) & own.lo : highSliders(board, square) & own.hi;
    for (; rest !== 0; rest &= rest - 1) {
      const pair = 2 * (64 * square + lowestSquare(rest, half));
      const men = new SquareSet((BETWEEN[pair] ?? 0) & board.occupied.lo, (BETWEEN[pair + 1] ?? 0) & board.occupied.hi);
      if (men.moreThanOne()) continue;
      low |= men.lo;
      high |= men.hi;
    }
  }
  return new SquareSet(low, high);
}
