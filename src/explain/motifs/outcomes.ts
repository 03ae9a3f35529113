// Motifs that say what a line ends in: a mate, a piece that cannot be saved, or a new queen.

import { kingAttacks } from 'chessops/attacks';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { passed } from '../../chess/position.ts';
import { attackersOf, isDefended, isTrapped, manAt } from '../board.ts';
import { isLast } from '../play-out.ts';
import { takesPiece, worthOf } from '../ply.ts';
import type { Detector } from './entry.ts';

export const mate: Detector = (line, index) => (line.mates && isLast(line, index) ? {} : undefined);

export const backRankMate: Detector = (line, index) => {
  const { after } = at(line.plies, index);
  const king = after.board.kingOf(after.turn);
  const rank = SquareSet.backrank(after.turn);
  if (!mate(line, index) || king === undefined || !rank.has(king) || !after.ctx().checkers.intersects(rank))
    return undefined;
  // As in Lichess's theme, the king's own men alone wall it in: with one of them under attack it is another mate.
  const isWall = (square: Square) =>
    after.board[after.turn].has(square) && attackersOf(after, square, opposite(after.turn)).isEmpty();
  const isWalledIn = [...kingAttacks(king).diff(rank)].every(isWall);
  return isWalledIn ? {} : undefined;
};

export const hangingPiece: Detector = ({ plies, gain, mates, previous }, index) => {
  const ply = at(plies, index);
  if (index > 0 || !takesPiece(ply) || isDefended(ply.before, ply.move.to, ply.after.turn)) return undefined;
  // Taking back in a trade is no gift.
  if ((previous?.move.to === ply.move.to && worthOf(ply) <= worthOf(previous)) || (!mates && gain < 2))
    return undefined;
  return {};
};

export const trappedPiece: Detector = (line, index) => {
  const { before, after } = at(line.plies, index);
  const [reply, capture] = [line.plies[index + 1], line.plies[index + 2]];
  if (line.mates || !reply || !takesPiece(capture) || !isLast(line, index + 2) || after.isCheck()) return undefined;
  const square = reply.move.to === capture.move.to ? reply.move.from : capture.move.to;
  // A move gets no credit for a piece that was lost before it.
  if (!isTrapped(after, square) || (!before.isCheck() && isTrapped(passed(before), square))) return undefined;
  return { mechanism: { kind: 'trap', targets: [manAt(after, square)] } };
};

export const promotion: Detector = ({ plies }, index) => (at(plies, index).move.promotion ? {} : undefined);
