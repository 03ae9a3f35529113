import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../test/support/engine.ts';
import { gameOf } from '../../test/support/games.ts';
import { positionAt } from '../chess/position.ts';
import { Engine } from '../engine/engine.ts';
import { reviewGame } from '../explain/review.ts';
import { analyseGame } from './analyse.ts';

const engine = await Engine.start(sharedEngine);
afterAll(() => engine.stop());

function search(fen, played = '', more = {}) {
  const moves = played ? gameOf(played, fen).moves : [];
  return engine.search({
    fen,
    moves,
    position: positionAt({ fen, moves }, moves.length),
    limit: { nodes: 500 },
    ...more,
  });
}

const scoreOf = async (...request) => (await search(...request))[0].score;

test.each([
  ['the longest mate with a queen', '8/8/8/5k2/8/8/1Q6/K7 w', { mate: 10 }],
  ['the longest with a rook', '8/8/8/8/8/2k5/1R6/K7 w', { mate: 16 }],
  ['a pawn with the opposition', '8/4k3/8/4K3/4P3/8/8/8 b', { mate: expect.any(Number) }],
  ['a pawn without it', '8/4k3/8/4K3/4P3/8/8/8 w', { cp: 0 }],
  ["a rook's pawn", 'k7/8/K7/P7/8/8/8/8 w', { cp: 0 }],
  ["Black's rook", '8/8/8/8/8/1k6/7r/K7 b', { mate: -1 }],
  ['a rook that can be taken', '8/8/8/8/8/2k5/1R6/7K b', { cp: 0 }],
  ['a mate on the fiftieth move', '8/8/8/8/8/2k5/1R6/K7 w - - 69 80', { mate: 16 }],
  ['one that comes a ply too late', '8/8/8/8/8/2k5/1R6/K7 w - - 70 80', { cp: 0 }],
  ['a pawn that moves in time', '8/4k3/8/4K3/8/4P3/8/8 w - - 99 80', { mate: expect.any(Number) }],
  ['one that cannot', '8/4k3/8/4K3/4P3/8/8/8 b - - 98 80', { cp: 0 }],
])('%s', async (_, fen, score) => {
  expect(await scoreOf(fen)).toEqual(score);
});

test('a line leads to the mate that it promises, by a rook where a queen would stalemate', async () => {
  const fen = '8/k1P5/2K5/8/8/8/8/8 w';
  const [{ score, line }] = await search(fen);
  expect([score, line[0], line.length]).toEqual([{ mate: 2 }, 'c7c8r', 3]);
  expect(positionAt({ fen, moves: line }, 3).isCheckmate()).toBe(true);
});

test('several lines come best first, from among the moves asked for', async () => {
  const found = await search('7k/8/5K2/8/8/8/8/6Q1 w', '', { only: ['g1g6', 'g1g2', 'g1g7', 'g1g8'], lines: 3 });
  expect(found.map(({ score }) => score)).toEqual([{ mate: 1 }, { mate: 2 }, { cp: 0 }]);
});

test('castling is a move like any other', async () => {
  const found = await search('8/8/8/8/8/8/2k5/4K2R w K', '', { only: ['e1h1'] });
  expect(found).toMatchObject([{ score: { mate: expect.any(Number) }, line: expect.arrayContaining(['e1h1']) }]);
});

test('the defender takes a third repetition, and the winner goes round it', async () => {
  const [fen, there, back] = ['7k/8/8/8/8/8/8/K5R1 w', '1.Rg2 Kh7 2.Rg1 Kh8', '3.Rg2 Kh7'];
  expect(await search(fen, `${there} ${back} 4.Rg1`)).toMatchObject([{ score: { cp: 0 }, line: ['h7h8'] }]);
  const [around] = await search(fen, `${there} ${back}`);
  expect(around.score.mate).toBeGreaterThan(0);
  expect(await scoreOf(fen, `${there} ${back}`, { only: ['g2g1'] })).toEqual({ cp: 0 });
});

test('with four men, a capture is scored exactly and the other moves are searched', async () => {
  const found = await search('8/8/8/8/8/k7/3pP3/4K3 w', '', { lines: 2 });
  expect(found.map(({ line, score, depth }) => [line[0] === 'e1d2', 'mate' in score, depth > 0])).toEqual([
    [true, true, false],
    [false, false, true],
  ]);
});

test('only a move that changes the result is an error', async () => {
  const game = gameOf('1.Kd5 Kd7 2.e4 Ke7 3.e5 Kd7', '8/4k3/8/4K3/8/4P3/8/8 w');
  const { moves } = reviewGame(game, await analyseGame(game, engine, 'quick'), 'centipawn');
  expect(moves.map(({ loss }) => loss > 10)).toEqual([false, false, false, false, true, false]);
});
