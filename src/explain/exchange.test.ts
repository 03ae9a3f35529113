import { parseSquare } from 'chessops/util';
import { expect, test } from 'vitest';
import { startPosition } from '../chess/position.ts';
import { cheapestCapture } from './exchange.ts';
import { uciOf } from './ply.ts';

test.each([
  ['the cheapest man', '4k3/8/8/3r4/4P3/2N5/8/3QK3 w - - 0 1', 'd5', 'e4d5'],
  ['the lower of two as cheap', '4k3/8/8/3r4/5N2/1B6/8/4K3 w - - 0 1', 'd5', 'b3d5'],
  ['no pinned man', 'k3r3/8/8/3r4/4P3/8/8/3QK3 w - - 0 1', 'd5', 'd1d5'],
  ['a pinned man, if it takes its pinner', 'k3r3/8/8/8/8/8/4R3/4K3 w - - 0 1', 'e8', 'e2e8'],
  ['no man that leaves the king in check', 'k3r3/8/8/3r4/2P5/8/8/4K3 w - - 0 1', 'd5', undefined],
  ['no king, where the piece is defended', 'k3r3/8/8/8/8/8/4q3/4K3 w - - 0 1', 'e2', undefined],
  ['a pawn that promotes', 'k2r4/4P3/8/8/8/8/8/4K3 w - - 0 1', 'd8', 'e7d8q'],
])('a piece is taken by %s', (_, fen, square, uci) => {
  const capture = cheapestCapture(startPosition(fen), parseSquare(square));
  expect(capture && uciOf(capture)).toBe(uci);
});
