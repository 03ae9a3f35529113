import { attacks, between, ray } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Role, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { afterMove } from '../chess/position.ts';

/** In pawns. The king outweighs everything, so that it is always the piece that must move. */
export const VALUES: Record<Role, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 100 };

export function valueAt({ board }: Chess, square: Square): number {
  const role = board.getRole(square);
  return role ? VALUES[role] : 0;
}

/** In pawns. */
export function materialLead(position: Chess, side: Color): number {
  const total = (color: Color) =>
    [...position.board[color]].reduce((sum, square) => sum + valueAt(position, square), 0);
  return total(side) - total(opposite(side));
}

/** Without the king and the pawns. */
export const piecesOf = ({ board }: Chess, color: Color): SquareSet => board[color].diff(board.pawn).diff(board.king);

/** A piece or a pawn where it stands. */
export interface Man {
  role: Role;
  square: Square;
}

export const manAt = ({ board }: Chess, square: Square): Man => ({ role: board.getRole(square) ?? 'pawn', square });

export function targetsOf({ board }: Chess, square: Square): SquareSet {
  const piece = board.get(square);
  return piece ? attacks(piece, square, board.occupied).intersect(board[opposite(piece.color)]) : SquareSet.empty();
}

export const attackersOf = (position: Chess, square: Square, color: Color): SquareSet =>
  position.kingAttackers(square, color, position.board.occupied);

/** Counts a defender that stands behind an attacker, since it recaptures too. */
export function isDefended(position: Chess, square: Square, owner: Color): boolean {
  if (attackersOf(position, square, owner).nonEmpty()) return true;
  return [...attackersOf(position, square, opposite(owner))].some((attacker) =>
    position.kingAttackers(square, owner, position.board.occupied.without(attacker)).nonEmpty(),
  );
}

/** Whether the piece can be won where it stands: attacked and undefended, or attacked by a cheaper piece. */
export function isLoose(position: Chess, square: Square): boolean {
  const owner = position.board.getColor(square);
  if (!owner) return false;
  const attackers = [...attackersOf(position, square, opposite(owner))];
  if (attackers.length === 0) return false;
  return (
    !isDefended(position, square, owner) ||
    attackers.some((from) => valueAt(position, from) < valueAt(position, square))
  );
}

/** Of a piece of the side to move. One that is held by a pin is another theme. */
export function isTrapped(position: Chess, square: Square): boolean {
  if (position.board.pawn.has(square) || !isLoose(position, square) || position.ctx().blockers.has(square))
    return false;
  const isEscape = (to: Square) =>
    valueAt(position, to) >= valueAt(position, square) || !isLoose(afterMove(position, { from: square, to }), to);
  return ![...position.dests(square)].some(isEscape);
}

/** The squares that a piece can go to without a pawn taking it. */
export function mobilityAt(position: Chess, square: Square): number {
  const { board } = position;
  const piece = board.get(square);
  if (!piece) return 0;
  const reach = attacks(piece, square, board.occupied).diff(board[piece.color]);
  return [...reach].filter((to) => !attackersOf(position, to, opposite(piece.color)).intersects(board.pawn)).length;
}

/** Where a piece could go without being lost, as far as one look at each square shows. */
export function safeSquaresOf(position: Chess, square: Square): SquareSet {
  const { board } = position;
  const piece = board.get(square);
  if (!piece) return SquareSet.empty();
  const [occupied, value] = [board.occupied.without(square), VALUES[piece.role]];
  let safe = attacks(piece, square, board.occupied).diff(board[piece.color]);
  for (const to of safe) {
    const takers = [...position.kingAttackers(to, opposite(piece.color), occupied)];
    const isGuarded = position.kingAttackers(to, piece.color, occupied).without(square).nonEmpty();
    const isLost = takers.some((from) => !isGuarded || valueAt(position, from) < value);
    if (isLost && valueAt(position, to) < value) safe = safe.without(to);
  }
  return safe;
}

export interface Pin {
  pinner: Square;
  pinned: Square;
  behind: Square;
}

/** The pieces of `color` that shield `behind` from a bishop, rook or queen. */
export function pinsAgainst(position: Chess, behind: Square, color: Color): Pin[] {
  const { board } = position;
  const lines = position.kingAttackers(behind, opposite(color), board[opposite(color)]);
  return [...lines].flatMap((pinner) => {
    const pinned = between(pinner, behind).intersect(board.occupied).singleSquare();
    return pinned === undefined ? [] : [{ pinner, pinned, behind }];
  });
}

export const staysOnLine = ({ pinner, behind }: Pin, square: Square): boolean => ray(pinner, behind).has(square);
