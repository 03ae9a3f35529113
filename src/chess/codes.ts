// Positions and moves as numbers. They are stored, so they must not change.

import type { Chess } from 'chessops/chess';
import { ROLES } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { moveOf, startPosition } from './position.ts';

/** 16 bits and 32. It leaves out the right to take en passant. */
export function positionHash({ board, turn, castles }: Chess): { high: number; low: number } {
  let high = turn === 'white' ? 1 : 2;
  let low = Math.imul(high, 0x27d4eb2f);
  for (const set of [
    board.white,
    board.pawn,
    board.knight,
    board.bishop,
    board.rook,
    board.queen,
    board.king,
    castles.castlingRights,
  ]) {
    for (const half of [set.lo, set.hi]) {
      high = Math.imul(high ^ half ^ (high >>> 15), 0x9e3779b1);
      high ^= high >>> 16;
      low = Math.imul(low ^ half ^ (low >>> 13), 0x85ebca6b);
      low ^= low >>> 15;
    }
  }
  return { high: high >>> 16, low: low >>> 0 };
}

/** That hash as one number, as digests give it. */
export function positionCode(position: Chess): number {
  const { high, low } = positionHash(position);
  return high * 2 ** 32 + low;
}

export const codeOfFen = (fen: string): number => positionCode(startPosition(fen));

export function moveCode(uci: string): number {
  const { from, to, promotion = 'pawn' } = moveOf(uci);
  return ROLES.indexOf(promotion) * 4096 + from * 64 + to;
}

export const uciOfCode = (code: number): string =>
  makeUci({ from: (code >> 6) & 63, to: code & 63, promotion: code >= 4096 ? ROLES[code >> 12] : undefined });
