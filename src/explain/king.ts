// How safe a king stands.

import { attacks, kingAttacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Square } from 'chessops/types';
import { opposite, squareFile } from 'chessops/util';
import { piecesOf } from './board.ts';
import { filesApart, isCentral, rankFor } from './pawns.ts';
import { makePly, type Ply } from './ply.ts';

/** A king has little to fear unless the queen, or a good deal else, is still on the board. */
export function isAttackable(position: Chess, color: Color): boolean {
  const pieces = piecesOf(position, opposite(color));
  return pieces.size() >= (pieces.intersects(position.board.queen) ? 2 : 4);
}

/** Whether a pawn stands in front of its own king, on a wing. */
export function isShelter(position: Chess, square: Square): boolean {
  const { board } = position;
  const color = board.getColor(square);
  const king = color && board.kingOf(color);
  if (!color || king === undefined || !board.pawn.has(square) || !isAttackable(position, color)) return false;
  const ahead = rankFor(color, square) - rankFor(color, king);

  return !isCentral(square) && filesApart(square, king) <= 1 && rankFor(color, king) <= 2 && ahead >= 0 && ahead <= 3;
}

export const canCastle = ({ board, castles }: Chess, color: Color): boolean =>
  castles.castlingRights.intersects(board[color]);

const F_FILE = 5;

/** Good moves push the f-pawn before a king more often than errors do, so that is no loosening. */
export const pushesFPawn = ({ role, move, captured }: Ply): boolean =>
  role === 'pawn' && !captured && squareFile(move.from) === F_FILE;

/** The king is still in the centre, with pieces about, and the other has got away. */
export function isCaughtInCentre(position: Chess, color: Color): boolean {
  const [own, other] = [position.board.kingOf(color), position.board.kingOf(opposite(color))];
  return (
    own !== undefined && other !== undefined && isCentral(own) && !isCentral(other) && isAttackable(position, color)
  );
}

/** The enemy pieces that bear on the squares around a king. */
export function besiegersOf(position: Chess, color: Color): Square[] {
  const { board } = position;
  const king = board.kingOf(color);
  const zone = king === undefined ? SquareSet.empty() : kingAttacks(king).with(king);
  return [...piecesOf(position, opposite(color))].filter((square) => {
    const piece = board.get(square);
    return piece && attacks(piece, square, board.occupied).intersects(zone);
  });
}

/** The move brings one more piece to bear on a king that others attack already. */
export function aimsAtKing({ before, after, move, captured }: Ply): boolean {
  const [were, are] = [besiegersOf(before, after.turn), besiegersOf(after, after.turn)];
  return !captured && isAttackable(after, after.turn) && are.includes(move.to) && are.length > Math.max(2, were.length);
}

/** A pawn advances on the wing where the enemy king has castled, and its own has not. */
export function stormsKing({ before, after, move, role, captured }: Ply): boolean {
  const [own, theirs] = [after.board.kingOf(before.turn), after.board.kingOf(after.turn)];
  if (role !== 'pawn' || captured || own === undefined || theirs === undefined || !isAttackable(after, after.turn))
    return false;
  const isOnWing = !isCentral(theirs);
  return (
    isOnWing && filesApart(move.to, theirs) <= 1 && filesApart(move.to, own) > 2 && rankFor(before.turn, move.to) >= 4
  );
}

/** Only direct checks are tried, since this runs for most errors. */
export function mateInOne(position: Chess): Ply | undefined {
  const { board, turn } = position;
  const king = board.kingOf(opposite(turn));
  if (king === undefined) return undefined;
  const context = position.ctx();
  for (const from of board[turn]) {
    const role = board.getRole(from) ?? 'king';
    const checkingSquares = attacks({ role, color: opposite(turn) }, king, board.occupied.without(from));
    for (const to of position.dests(from, context).intersect(checkingSquares)) {
      const ply = makePly(position, { from, to });
      if (ply.after.isCheckmate()) return ply;
    }
  }
  return undefined;
}
