import { expect, test } from 'vitest';
import { oneError } from '../../../test/support/games.ts';
import { motifsOf } from '../consequence.ts';
import { factsAt } from '../facts.ts';

function factsIn(error) {
  const { ply, ...analysed } = oneError(error);
  return factsAt(analysed, ply, null);
}

// The fork wins a bishop, and the line then gives a knight back.
const FORK = {
  fen: 'b3k3/1p5p/8/3N4/8/8/P7/4K3 b',
  move: 'h6',
  best: 'Kd7 Ke2',
  reply: 'Nc7+ Kd7 Nxa8 Kc6 Nb6 Kxb6 Kd2',
};
// The pinned knight is taken, and the line gives the gain back to reach a pawn ending.
const PIN = {
  fen: '4k3/7p/8/4n3/8/8/P7/R4K2 b',
  move: 'h6',
  best: 'Kd7 Ke2',
  reply: 'Re1 Kd7 Rxe5 Kd6 Re6+ Kxe6 a4',
};

test.each([
  ['fork', FORK],
  ['pin', PIN],
])('a %s whose gain does not show is counted, and is not sure', (motif, error) => {
  const { likely, allowed } = factsIn(error);
  expect([motifsOf(likely.allowed), likely.allowed.line.gain, allowed]).toEqual([[motif], 0, null]);
  expect(likely.allowed.tactics.filter(({ mechanism }) => mechanism)).toEqual([]);
});

test.each([
  ['is no blunder', { scores: [0, -150] }],
  ['keeps a lead', { scores: [600, 300] }],
  ['misses a piece', { fen: '4k3/7p/8/4n3/8/5B2/P7/R4K2 b', best: 'Nxf3 Kf2 Ne5 Ke3' }],
])('it is not counted if the move %s', (_, change) => {
  expect(factsIn({ ...PIN, ...change }).likely.allowed).toBeNull();
});
