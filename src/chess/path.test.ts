import { expect, test } from 'vitest';
import { gameOf } from '../../test/support/games.ts';
import { uciOfCode } from './codes.ts';
import { makePath, Path, positionKey, repeatedAmong, turnInKey } from './path.ts';
import { PathIndex } from './path-index.ts';
import { positionAt } from './position.ts';

function keyAfter(moves) {
  const game = gameOf(moves);
  return positionKey(positionAt(game, game.moves.length));
}

test('a position has one key by any move order, and it says whose move it is', () => {
  expect(keyAfter('e4 e5 Nf3 Nc6')).toBe(keyAfter('Nf3 Nc6 e4 e5'));
  expect([keyAfter('e4'), keyAfter('e4 e5')].map(turnInKey)).toEqual(['black', 'white']);
});

test('keys are stored, so they stay as they are', () => expect(keyAfter('e4 e5')).toBe(192012330038494));

test.each([
  ['the right to take en passant', 'e4 a6 e5 d5', 'e4 d5 e5 a6'],
  ['the right to castle', 'e4 e5', 'e4 e5 Ke2 Nf6 Ke1 Ng8'],
  ['the side to move', 'e4 e5', 'e3 e5 e4'],
])('%s makes another position', (_, one, other) => expect(keyAfter(one)).not.toBe(keyAfter(other)));

test('a path gives back its moves, castling and promotions too, and knows where it has been', () => {
  const game = gameOf('Nf3 Nf6 Ng1 Ng8 e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=N Be7 a3 O-O');
  const path = new Path(makePath(game));
  expect(game.moves.map((_, ply) => uciOfCode(path.move(ply)))).toEqual(game.moves);
  expect([path.isRevisit(0), path.isRevisit(4)]).toEqual([false, true]);
});

test('an index finds the first time that each path was in a position, and no key that is only like it', () => {
  const lines = ['d4 d5', 'Nf3 Nf6 Ng1 Ng8 e4 e5', 'e4', 'c4', 'e4 c5'];
  const index = new PathIndex(lines.map((line, place) => ({ place, path: new Path(makePath(gameOf(line))) })));
  const reaching = (key) => {
    const found = [];
    index.forEachReaching(key, ({ place }, ply) => found.push(`${place}:${ply}`));
    return found.join(' ');
  };
  expect(reaching(keyAfter('Nf3 Nf6 Ng1 Ng8'))).toBe('0:0 1:0 2:0 3:0 4:0');
  expect([keyAfter('e4'), keyAfter('e4') + 2 ** 32, keyAfter('b3')].map(reaching)).toEqual(['1:5 2:1 4:1', '', '']);
});

test('repeated values are found once each', () =>
  expect([...repeatedAmong(Float64Array.of(3, 1, 3, 2, 3, 1))]).toEqual([1, 3]));
