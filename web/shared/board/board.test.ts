import { expect, test } from 'vitest';
import { startPosition } from '../../../src/chess/position.ts';
import { diagram } from '../../../src/report/diagram.ts';
import { materialAfter } from './material.ts';
import { arrow, drawingsOn } from './shapes.ts';
import { readTypedMove } from './typed-move.ts';

const CASTLING = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
const PROMOTING = 'r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1';

test.each([
  ['short castling', CASTLING, 'e1h1', ['e1g1']],
  ['long castling', CASTLING, 'e1a1', ['e1c1']],
  ["a rook's move between the same squares", '3k4/8/8/8/8/8/K7/4R3 w - - 0 1', 'e1h1', ['e1h1']],
  ['Chess960 castling in which the king stays', '1k6/8/8/8/8/8/8/6KR w H - 0 1', 'g1h1', ['g1h1']],
  ['a promotion that names no piece', PROMOTING, 'b7a8', ['b7a8']],
  ["the other side's move", CASTLING, 'a8a7', []],
  ['a move from an empty square', CASTLING, 'd2d4', []],
])('the arrow for %s', (_, fen, uci, drawn) => {
  expect(drawingsOn(startPosition(fen), arrow('better', uci)).map(({ orig, dest }) => orig + dest)).toEqual(drawn);
});

test("the report's castling arrow ends on the king's square", () => {
  const picture = String(diagram({ fen: CASTLING, color: 'white' }, { uci: 'e1h1', bestUci: 'e1a1' }));
  expect(picture).toContain('class="played" x1="45" y1="75" x2="65" y2="75"');
  expect(picture).toContain('class="better" x1="45" y1="75" x2="25" y2="75"');
});

test.each([
  ['a set-up position', CASTLING, [], [[], 0], [[], 0]],
  ['castling', CASTLING, ['e1h1', 'e8a8'], [[], 0], [[], 0]],
  ['en passant', '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1', ['e5d6'], [['pawn'], 1], [[], 0]],
  ['a promotion', PROMOTING, ['b7a8q'], [['rook'], 9], [[], 0]],
  ['a promoted piece that is taken', PROMOTING, ['b7b8q', 'a8b8'], [[], 0], [['queen'], 5]],
])('captured material after %s', (_, fen, moves, white, black) => {
  const sides = Object.values(materialAfter(fen, moves)).map(({ taken, lead }) => [taken, lead]);
  expect(sides).toEqual([white, black]);
});

const PAWN_OR_BISHOP = '2r1k3/1P6/8/8/8/7B/8/4K3 w - - 0 1';

test.each([
  ['bxa8', PROMOTING, { uci: 'b7a8' }],
  ['b8+', PROMOTING, { uci: 'b7b8' }],
  ['b7a8', PROMOTING, { uci: 'b7a8' }],
  ['bxa8=N', PROMOTING, { uci: 'b7a8n' }],
  ['bxc8', PAWN_OR_BISHOP, { uci: 'b7c8' }],
  ['Bxc8', PAWN_OR_BISHOP, { uci: 'h3c8' }],
  ['0-0', CASTLING, { uci: 'e1h1' }],
  ['c8', PROMOTING, { fault: 'That is not a legal move here.' }],
  ['Rd1', '4k3/8/8/8/8/8/4K3/R6R w - - 0 1', { fault: 'More than one piece can do that.' }],
])('typing %s', (text, fen, read) => expect(readTypedMove(fen, text)).toEqual(read));
