import { expect, test } from 'vitest';
import { gameOf } from '../../test/support/games.ts';
import { uciOfCode } from './codes.ts';
import { makePath, Path, positionKey, repeatedAmong, turnInKey } from './path.ts';
import { positionAt } from './position.ts';

function keyAfter(moves) {
  const game = gameOf(moves);
  return positionKey(positionAt(game, game.moves.length));
}

test('a position has one key by any move order, and it says whose move it is', () => {
  expect(keyAfter('e4 e5 Nf3 Nc6')).toBe(keyAfter('Nf3 Nc6 e4 e5'));
  expect([keyAfter('e4'), keyAfter('e4 e5')].map(turnInKey)).toEqual(['black', 'white']);
});

test('keys are stored, so they stay as they are', () =>
  expect(keyAfter('e4 e5')).toMatchInlineSnapshot(`192012330038494`));

test.each([
  ['the right to take en passant', 'e4 a6 e5 d5', 'e4 d5 e5 a6'],
  ['the right to castle', 'e4 e5', 'e4 e5 Ke2 Nf6 Ke1 Ng8'],
  ['the side to move', 'e4 e5', 'e3 e5 e4'],
])('%s makes another position', (_, one, other) => expect(keyAfter(one)).not.toBe(keyAfter(other)));

test('a path gives back its moves, castling and promotions too, and finds a position the first time', () => {
  const game = gameOf('Nf3 Nf6 Ng1 Ng8 e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=N Be7 a3 O-O');
  const path = new Path(makePath(game));
  expect(game.moves.map((_, ply) => uciOfCode(path.move(ply)))).toEqual(game.moves);
  expect([path.indexOf(keyAfter('Nf3 Nf6 Ng1 Ng8')), path.isRevisit(0), path.isRevisit(4)]).toEqual([0, false, true]);
  expect([path.indexOf(keyAfter('e4')), path.indexOf(keyAfter('d4'))]).toEqual([5, -1]);
});

test('repeated values are found once each', () =>
  expect([...repeatedAmong(Float64Array.of(3, 1, 3, 2, 3, 1))]).toEqual([1, 3]));
