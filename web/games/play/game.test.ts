import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { gameIn, playFrom, takenBack } from './game.ts';

test('a link leads to the position after its moves, and the game is counted from there', () => {
  const game = gameIn({ ...playFrom(INITIAL_FEN, ['f2f3', 'e7e5'], 'black'), moves: 'g2g4-d8h4', level: '900' });
  expect(game).toMatchObject({
    color: 'black',
    level: 900,
    moves: ['g2g4', 'd8h4'],
    ending: 'checkmate',
    turn: 'white',
  });
  expect(game.start).toMatch(/^rnbqkbnr\/pppp1ppp\/8\/4p3\/8\/5P2/);
});

test('a bad position is no game, and whatever else is bad is dropped', () => {
  expect([gameIn({ fen: 'x' }), gameIn({ after: 'e2e4-e2e4' })]).toEqual([undefined, undefined]);
  expect(gameIn({ moves: 'e2e4-x', level: '1234', began: '1e20', side: 'red' })).toMatchObject({
    moves: ['e2e4'],
    level: undefined,
    began: undefined,
    color: 'white',
  });
});

test.each([
  ['white', 'e2e4-e7e5', []],
  ['white', 'e2e4', []],
  ['black', 'e2e4-e7e5-g1f3', ['e2e4']],
  ['black', 'e2e4', undefined],
])("taking back ends on the player's turn: %s after %s", (side, moves, kept) =>
  expect(takenBack(gameIn({ side, moves }))).toEqual(kept),
);
