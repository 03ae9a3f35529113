import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { spoilsOf } from '../../explain/spoils.ts';
import { gainFrom } from './tactic.ts';

const spoilsAfter = (moves, line) => {
  const gain = gainFrom(
    { fen: INITIAL_FEN, moves: moves.split(' ') },
    { score: { cp: -300 }, line: line.split(' '), nodes: 200_000 },
  );
  return gain && spoilsOf(gain.line);
};

test('a capture from before the position is no price of its solution, and taking back is no gain', () => {
  expect(spoilsAfter('e2e4 e7e5 g1f3 b8c6 f3e5', 'c6e5 d2d4 e5g6 b1c3')).toMatchObject({
    won: [{ role: 'knight' }],
    paid: [],
  });
  expect(spoilsAfter('e2e4 d7d5 e4d5', 'd8d5 b1c3 d5a5 d2d4')).toBeUndefined();
});
