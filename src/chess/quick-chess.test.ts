import { Chess } from 'chessops/chess';
import { makeFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { COLORS } from 'chessops/types';
import { makeUci, parseUci } from 'chessops/util';
import { expect, test } from 'vitest';
import { SAMPLE } from '../../test/support/games.ts';
import { sanOf } from './notation.ts';
import { afterMove, fenOf, hasOneLegalMove, legalMoves, moveOf, positionsOf, startPosition } from './position.ts';

const SPECIAL = [
  // Castling, rooks that move or are taken, promotion, and en passant for a pawn but not a knight.
  'r3k2r/1P6/8/2pP4/1N6/8/6PP/R3K2R w KQkq c6 5 20',
  'r3k2r/6pp/8/8/2Pp4/8/1p6/R3K2R b KQkq c3 5 20',
  '1rk4r/8/8/8/8/8/8/Q~RK4R w HBhb - 0 1',
  // A king that takes a rook which could castle; a pawn that is pinned against taking en passant.
  '4k2r/6K1/8/8/8/8/8/8 w k - 0 1',
  '8/8/8/8/k2p3R/8/2P5/4K3 w - - 150 9999',
  // Pieces of one kind that reach one square, one of them pinned; and mates.
  '4r1k1/5ppp/8/Q6Q/8/8/2N1N3/Q3K3 w - - 0 1',
  // One legal move: beside two pinned pawns, and in check.
  '7k/8/8/b7/7b/8/3P1P1r/4K2n w - - 0 1',
  '7k/8/8/8/8/8/PP4P1/r6K w - - 0 1',
  '7k/8/8/8/8/8/1n6/KB6 w - - 0 1',
];

const played = SAMPLE.slice(0, Number(process.env.FUZZ_RUNS ?? 1)).flatMap(positionsOf);
const PAIRS = [...SPECIAL.map(startPosition), ...played.filter((_, ply) => ply % 5 === 0)].map((ours) => ({
  ours,
  theirs: Chess.fromSetup(ours.toSetup()).unwrap(),
}));

const factsOf = (position) =>
  JSON.stringify([position.toSetup(), position.ctx(), position.isCheckmate(), position.isInsufficientMaterial()]);

test('every legal move has the name, and leaves the position, that chessops gives it', () => {
  for (const { ours, theirs } of PAIRS) {
    const before = JSON.stringify(ours);
    for (const move of legalMoves(theirs)) {
      const [uci, after, expected] = [makeUci(move), afterMove(ours, move), afterMove(theirs, move)];
      expect([moveOf(uci), sanOf(ours, uci), fenOf(after), factsOf(after), hasOneLegalMove(after)]).toEqual([
        parseUci(uci),
        makeSan(theirs, move),
        makeFen(expected.toSetup()),
        factsOf(expected),
        legalMoves(expected).length === 1,
      ]);
    }
    expect(hasOneLegalMove(ours)).toBe(legalMoves(theirs).length === 1);
    expect(JSON.stringify(ours)).toBe(before);
  }
});

test('every square has the attackers that chessops finds, also through men that are taken away', () => {
  const attackersIn = (position) =>
    COLORS.flatMap((color) =>
      [position.board.occupied, position.board[color]].map((occupied) =>
        Array.from({ length: 64 }, (_, square) => [...position.kingAttackers(square, color, occupied)]).join(' '),
      ),
    );
  for (const { ours, theirs } of PAIRS) expect(attackersIn(ours)).toEqual(attackersIn(theirs));
});
