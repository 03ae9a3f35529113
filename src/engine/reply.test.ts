import { expect, test } from 'vitest';
import { startPosition } from '../chess/position.ts';
import { evaluationsFrom } from './reply.ts';

const info = (depth, rank, cp, move, bound = '') =>
  `info depth ${depth} multipv ${rank} score cp ${cp} ${bound} nodes 1000 pv ${move}`;

const read = (lines, wanted, fen = null) =>
  evaluationsFrom(
    [...lines, `bestmove ${lines[0].split(' ').at(-1)}`],
    { position: startPosition(fen), lines: wanted },
    'Test',
  ).map(({ line, score, depth }) => `${line[0]} ${score.cp} at ${depth}`);

const FINISHED = [info(9, 1, 30, 'e2e4'), info(9, 2, 25, 'd2d4'), info(9, 3, 20, 'g1f3')];

test.each([
  ['two depths', [info(10, 1, 10, 'd2d4'), info(9, 2, 30, 'e2e4'), info(9, 3, 20, 'g1f3')]],
  ['a bound', [info(10, 1, 40, 'd2d4'), info(10, 2, 35, 'e2e4', 'lowerbound'), info(10, 3, 20, 'g1f3')]],
  ['only its first line', [info(10, 1, 40, 'g1f3')]],
])('several lines come from the last finished depth when the search ends on %s', (_, cutShort) => {
  expect(read([...FINISHED, ...cutShort], 3)).toEqual(['e2e4 30 at 9', 'd2d4 25 at 9', 'g1f3 20 at 9']);
});

test("with no finished depth, each move is listed once, the mover's best first", () => {
  const blackToMove = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
  const lines = [info(5, 1, -40, 'e7e5'), info(4, 2, -20, 'c7c5'), info(3, 3, -30, 'e7e5')];
  expect(read(lines, 3, blackToMove)).toEqual(['c7c5 20 at 4', 'e7e5 40 at 5']);
});

test.each([
  ['its score, with the longer line of the same move', 'cp 30', 'cp 90 lowerbound', 'e2e4', '90 e2e4 e7e5'],
  ['a lower one too', 'cp 30', 'cp -40 upperbound', 'e2e4', '-40 e2e4 e7e5'],
  ['its own move, if that is another', 'cp 30', 'cp 90 lowerbound', 'c2c4', '90 c2c4'],
  ['nothing where it speaks of a mate', 'cp 30', 'mate 9 upperbound', 'c2c4', '30 e2e4 e7e5'],
])('a search that takes a bound takes %s', (_, exact, bound, move, expected) => {
  const reply = [
    'info depth 8 score cp 10 nodes 500 pv d2d4',
    `info depth 9 score ${exact} nodes 800 pv e2e4 e7e5`,
    'info depth 10 score cp 55 lowerbound nodes 900 pv e2e4',
    `info depth 10 score ${bound} nodes 1000 pv ${move}`,
    `bestmove ${move}`,
  ];
  const [{ score, line, nodes }] = evaluationsFrom(reply, { position: startPosition(null), takesBound: true }, 'Test');
  expect([`${score.cp} ${line.join(' ')}`, nodes]).toEqual([expected, 1000]);
});

test('a single line is the last exact one', () => {
  expect(read([info(9, 1, 30, 'e2e4'), info(10, 1, 40, 'd2d4'), info(11, 1, 90, 'c2c4', 'lowerbound')], 1)).toEqual([
    'd2d4 40 at 10',
  ]);
});
