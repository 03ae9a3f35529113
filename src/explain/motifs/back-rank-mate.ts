import { kingAttacks } from 'chessops/attacks';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { attackersOf } from '../board.ts';
import type { MotifEntry } from './entry.ts';
import { mate } from './mate.ts';

export const backRankMate: MotifEntry<'backRankMate'> = {
  name: 'backRankMate',
  code: 0,
  specialCaseOf: mate.name,
  habit: { you: 'allow back-rank mates', other: 'allows back-rank mates' },
  advice: 'Before your last rook leaves the back rank, give your king a square to step to.',
  detect(line, index) {
    const { after } = at(line.plies, index);
    const king = after.board.kingOf(after.turn);
    const rank = SquareSet.backrank(after.turn);
    if (!mate.detect(line, index) || king === undefined || !rank.has(king) || !after.ctx().checkers.intersects(rank))
      return undefined;
    // As in Lichess's theme, the king's own men alone wall it in: with one of them under attack it is another mate.
    const isWall = (square: Square) =>
      after.board[after.turn].has(square) && attackersOf(after, square, opposite(after.turn)).isEmpty();
    const isWalledIn = [...kingAttacks(king).diff(rank)].every(isWall);
    return isWalledIn ? {} : undefined;
  },
};
