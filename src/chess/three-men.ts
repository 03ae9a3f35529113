// King and queen, rook or pawn against the king, solved backwards from the mates. White has the third man.

import type { Chess } from 'chessops/chess';
import type { Color, Role, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { once } from '../once.ts';

const ROLES: readonly (Role | undefined)[] = ['pawn', 'rook', 'queen'];
const [PAWN, ROOK, QUEEN] = [0, 1, 2];
const [WHITE, BLACK] = [0, 1];
const [MIRROR_FILES, MIRROR_RANKS] = [7, 56];
const DRAWN = 255;

const isNear = (a: Square, b: Square): boolean =>
  Math.abs((a & 7) - (b & 7)) <= 1 && Math.abs((a >> 3) - (b >> 3)) <= 1;

/** Whether the third man attacks a square. Only its own king can be in the way, since the other is the target. */
function attacks(role: number, man: Square, king: Square, target: Square): boolean {
  const files = (target & 7) - (man & 7);
  const ranks = (target >> 3) - (man >> 3);
  if (role === PAWN) return ranks === 1 && Math.abs(files) === 1;
  if (man === target || !(files === 0 || ranks === 0 || (role === QUEEN && Math.abs(files) === Math.abs(ranks))))
    return false;
  const step = Math.sign(files) + 8 * Math.sign(ranks);
  for (let square = man + step; square !== target; square += step) if (square === king) return false;
  return true;
}

/** Mirrored so that the third man is on the queenside, and a piece on White's half too. */
function indexOf(role: number, man: Square, king: Square, lone: Square, turn: number): number {
  const mirror = (man & 4 ? MIRROR_FILES : 0) | (role !== PAWN && man & 32 ? MIRROR_RANKS : 0);
  return (role << 19) | ((man ^ mirror) << 13) | ((king ^ mirror) << 7) | ((lone ^ mirror) << 1) | turn;
}

/** The plies to mate of every position. */
function solve(): Uint8Array {
  const squares = Array.from({ length: 64 }, (_, square) => square);
  const steps = squares.map((from) => squares.filter((to) => to !== from && isNear(from, to)));
  const plies = new Uint8Array(ROLES.length << 19).fill(DRAWN);
  /** Black's moves that are not yet known to lose. A capture never does. */
  const escapes = new Uint8Array(plies.length);
  const solved: number[] = [];

  function settle(index: number, distance: number): void {
    plies[index] = distance;
    solved.push(index);
  }

  function countEscapes(role: number, man: Square, king: Square, lone: Square): void {
    if (man === king || man === lone || isNear(king, lone)) return;
    let count = 0;
    for (const to of at(steps, lone)) if (!isNear(king, to) && !attacks(role, man, king, to)) count++;
    const index = indexOf(role, man, king, lone, BLACK);
    escapes[index] = count;
    if (count === 0 && attacks(role, man, king, lone)) settle(index, 0);
  }

  function win(role: number, man: Square, king: Square, lone: Square, distance: number): void {
    const index = indexOf(role, man, king, lone, WHITE);
    if (plies[index] !== DRAWN || man === king || man === lone) return;
    if (!isNear(king, lone) && !attacks(role, man, king, lone)) settle(index, distance);
  }

  function takeBackWhite(role: number, man: Square, king: Square, lone: Square, distance: number): void {
    for (const from of at(steps, king)) win(role, man, from, lone, distance);
    if (role === PAWN) {
      if (man >= 16) win(PAWN, man - 8, king, lone, distance);
      if (man >> 3 === 3 && king !== man - 8 && lone !== man - 8) win(PAWN, man - 16, king, lone, distance);
      return;
    }
    // A piece on the first rank is the mirror image of one that has just been promoted.
    if (man < 8) win(PAWN, (man + 8) ^ MIRROR_RANKS, king ^ MIRROR_RANKS, lone ^ MIRROR_RANKS, distance);
    for (const first of at(steps, man)) {
      const step = first - man;
      if (role === ROOK && Math.abs(step) !== 1 && Math.abs(step) !== 8) continue;
      for (let from = first; from >= 0 && from < 64 && isNear(from, from - step); from += step) {
        if (from === king || from === lone) break;
        win(role, from, king, lone, distance);
      }
    }
  }

  function takeBackBlack(role: number, man: Square, king: Square, lone: Square, distance: number): void {
    for (const from of at(steps, lone)) {
      const index = indexOf(role, man, king, from, BLACK);
      const left = escapes[index] ?? 0;
      if (left > 0) escapes[index] = left - 1;
      if (left === 1) settle(index, distance);
    }
  }

  for (const role of [PAWN, ROOK, QUEEN])
    for (const man of squares.filter((man) => !(man & 4) && (role === PAWN ? man >= 8 && man < 56 : man < 32)))
      for (const king of squares) for (const lone of squares) countEscapes(role, man, king, lone);
  // The list grows as it is read, so the nearest mates come first.
  for (const index of solved) {
    const takeBack = (index & 1) === BLACK ? takeBackWhite : takeBackBlack;
    takeBack(index >> 19, (index >> 13) & 63, (index >> 7) & 63, (index >> 1) & 63, (plies[index] ?? 0) + 1);
  }
  return plies;
}

const table = once(solve);

export const hasThreeMenAtMost = ({ board }: Chess): boolean => board.occupied.size() <= 3;

/** The side with the third man. */
export const strongerIn = ({ board }: Chess): Color => (board.white.moreThanOne() ? 'white' : 'black');

/**
 * With three men at most: how soon the stronger side mates, or infinity in a draw. It takes no account of the moves so
 * far, or of a right to castle.
 */
export function pliesToMate(position: Chess): number {
  const { board, turn } = position;
  const man = board.occupied.diff(board.king).first();
  const role = man === undefined ? -1 : ROLES.indexOf(board.getRole(man));
  if (man === undefined || role < 0) return Number.POSITIVE_INFINITY;
  const stronger = strongerIn(position);
  const mirror = stronger === 'white' ? 0 : MIRROR_RANKS;
  const [king, lone] = [board.kingOf(stronger) ?? 0, board.kingOf(opposite(stronger)) ?? 0];
  const plies = table()[indexOf(role, man ^ mirror, king ^ mirror, lone ^ mirror, turn === stronger ? WHITE : BLACK)];
  return plies === undefined || plies === DRAWN ? Number.POSITIVE_INFINITY : plies;
}
