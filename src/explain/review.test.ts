import { expect, test } from 'vitest';
import { explained } from '../../test/support/errors.ts';
import { analysisOf, gameOf, oneError } from '../../test/support/games.ts';
import { movesIn } from '../../test/support/words.ts';
import { replayOf, stepAt } from '../grading/steps.ts';
import { motifsOf } from './consequence.ts';
import { factsAt, factsOf } from './facts.ts';
import { reviewGame } from './review.ts';
import { warningOf } from './words/explanation.ts';

const reviewed = (fen, move, before, after) =>
  reviewGame(gameOf(move, fen), analysisOf([before, after]), 'centipawn').moves[0];

test.each([
  ['fork', 'r3k3/7p/8/3N4/8/8/8/4K3 b', 'Nc7+ Kd7 Nxa8 Kc8 Ke2', 'Nc7+ a8 h5', ['e8', 'a8']],
  ['skewer', '8/7p/8/3k1r2/8/8/8/R3K3 b', 'Ra5+ Kc4 Rxf5 Kc3 Ke2', 'Ra5+ f5 h5', ['d5', 'f5']],
  ['pin', '4k3/7p/8/4q3/8/8/5K2/1R6 b', 'Re1 Qxe1+ Kxe1 Kd7 Kd2', 'Re1 e5 h5', ['e5', 'e8']],
  ['discoveredAttack', '4k3/1q5p/8/8/4N3/8/8/4R1K1 b', 'Nc5+ Kf8 Nxb7 Kf7 Kf2', 'Nc5+ e1 h5', ['e8']],
])('a %s is named, with the squares that it aims at', (motif, fen, reply, names, squares) => {
  const { motifs, explanation } = explained({ fen, move: 'h6', best: 'h5', reply, scores: [0, -600] });
  expect(motifs).toContain(motif);
  expect(movesIn(explanation.text)).toBe(names);
  expect(explanation).toMatchObject({ about: 'refutation', point: { step: 1, squares } });
  expect(explanation.refutation).toHaveLength(3);
  // Only the reply is legal in the position that the arrows are drawn on.
  expect(explanation.arrows.map(({ from, to }) => from + to)).toEqual(explanation.refutation.slice(0, 1));
});

const PAWN = { fen: '4k3/p6p/8/8/8/8/8/3RK3 b', move: 'h6', best: 'Ke7', scores: [-300, -420] };

test.each([
  ['an even trade', { fen: '4k3/p7/2n5/8/3N4/8/P7/3RK3 b', move: 'Nxd4', best: 'Ke7', reply: 'Rxd4 Ke7' }],
  ['a pawn that falls after many quiet moves', { ...PAWN, reply: 'Rd2 h5 Ra2 h4 Rxa7 h3 Kf2' }],
  [
    'a pawn that goes in the best line too',
    { ...PAWN, fen: '4k3/p6p/8/8/8/8/8/R3K3 b', best: 'h5 Rxa7 h4', reply: 'Rxa7 h5' },
  ],
  [
    'a piece that the defender throws away',
    { ...PAWN, fen: '4k3/p6p/2n5/8/8/8/8/3RK3 b', reply: 'Ke2 Nd4+ Rxd4 Ke7 Ke3' },
  ],
  [
    'a knight that could have stepped away',
    { ...PAWN, fen: '4k3/p6p/2n5/8/8/8/8/3RK3 b', reply: 'Rc1 h5 Rxc6 Kd7 Rc1' },
  ],
  ['a pawn that is attacked once', { ...PAWN, reply: 'Ra1 h5 Rxa7 h4 Kf2' }],
])('%s is not counted as won', (_, error) => {
  const { ply, ...analysed } = oneError({ ...error, isChecked: false });
  const { allowed, likely } = factsAt(analysed, ply, null);
  expect([allowed, motifsOf(likely.allowed)]).toEqual([null, []]);
});

test('a fork is a motif even where the best line loses as much, but is not told as a win', () => {
  const fork = 'Nc7+ Kd7 Nxa8 Kc8 Ke2';
  const { motifs, explanation } = explained({
    fen: 'r3k3/7p/8/3N4/8/8/8/4K3 b',
    move: 'h6',
    best: `h5 ${fork}`,
    reply: fork,
  });
  expect([motifs, explanation.text.includes('wins')]).toEqual([['fork'], false]);
});

test('with no cause to show, the sentence gives the reply and the better move', () => {
  const { cause, explanation } = explained({ ...PAWN, best: 'Kf8 Kf1', reply: 'Ke2 Ke7', scores: [20, -140] });
  expect([cause, movesIn(explanation.text)]).toEqual([null, 'Ke2 Ke7 Kf8']);
});

test('a tactic counts as an ignored threat only if the engine found it there before the move', () => {
  const { game, analysis } = oneError({
    fen: 'r3k3/7p/8/3N4/8/8/8/4K3 b',
    move: 'h6',
    best: 'Kd7',
    reply: 'Nc7+ Kd7 Nxa8 Kc8 Ke2',
  });
  const causeWith = (line) => {
    const threat = { score: { cp: 300 }, line: line.split(' '), nodes: 1000 };
    return reviewGame(game, { ...analysis, probes: [{ ply: 0, threat }] }, 'centipawn').moves[0].cause;
  };
  expect([causeWith('d5c7 e8d7 c7a8 d7c8'), causeWith('d5c7 e8d7 c7d5 d7d6')]).toEqual([
    'ignoredTactic',
    'allowedTactic',
  ]);
});

test('a word on a sacrifice, an only move and a blunder punished, and none on a plain good move', () => {
  const sacrifice = reviewed('5rk1/5ppp/8/8/8/3B1N2/8/3QK3 w - - 0 1', 'Bxh7+', [200, 'd3h7'], [200, 'g8h7 f3g5']);
  expect(movesIn(sacrifice.praise)).toBe('Kxh7 Ng5+');
  const analysis = analysisOf([[20, 'e2e4'], 20]);
  expect(reviewGame(gameOf('e4'), analysis, 'centipawn').moves[0].praise).toBeNull();
  analysis.positions[0].runnerUp = { cp: -180 };
  expect(reviewGame(gameOf('e4'), analysis, 'centipawn').moves[0].praise).toEqual(expect.any(String));
  const punished = (answer) =>
    reviewGame(
      gameOf(`Nd4 ${answer}`, '4k3/p7/2n5/8/8/8/8/3RK3 b - - 0 1'),
      analysisOf([[100, 'e8e7'], [600, 'd1d4 e8e7'], 600]),
      'centipawn',
    ).moves[1].praise;
  expect([punished('Rxd4'), punished('Kf2')]).toEqual([expect.stringContaining('1...Nd4'), null]);
});

test('marks', () => {
  const marks = (...args) => reviewed(...args).marks;
  expect(marks(undefined, 'e4', [20, 'e2e4'], 20)).toEqual(['book']);
  expect(marks(undefined, 'e4', [20, 'd2d4'], -29)).toContain('close call');
  expect(marks('R6k/8/5K2/8/8/8/8/8 b - - 0 1', 'Kh7', ['#2', 'h8h7'], '#2')).toEqual(['forced']);
  expect(marks('6k1/5ppp/8/8/8/8/8/3RK3 w - - 0 1', 'Ke2', ['#1', 'd1d8'], 100)).toEqual(['missed win', 'missed mate']);
  expect(marks('5rk1/5ppp/8/8/8/3B1N2/8/3QK3 w - - 0 1', 'Bxh7+', [200, 'd3h7'], [200, 'g8h7 f3g5'])).toContain(
    'sacrifice',
  );
  const analysis = analysisOf([[20, 'e2e4'], 20]);
  analysis.positions[0].runnerUp = { cp: -180 };
  expect(reviewGame(gameOf('e4'), analysis, 'centipawn').moves[0].marks).toContain('only move');
});

test.each([
  ['Ke2', 'h6', 700],
  ['Rd7', 'h6', 0],
])('a wrong try, %s, is answered without the solution', (move, reply, after) => {
  const { game, analysis } = oneError({
    fen: '6k1/5ppp/8/8/8/8/8/3RK3 w',
    move,
    best: 'Rd8#',
    reply,
    scores: ['#1', after],
  });
  const replay = replayOf(game);
  const { text, arrows } = warningOf(factsOf(replay, analysis, 0, stepAt(replay, analysis.positions, 0), 'white'));
  expect([text, movesIn(text), arrows]).toEqual([expect.stringContaining('mate'), '', []]);
});

test('the line on the board goes on until the exchange is over', () => {
  const { explanation } = explained({
    fen: '4k3/7p/4p3/3r4/8/2N5/8/4K3 b',
    move: 'h6',
    best: 'Rd8',
    reply: 'Nxd5 exd5 Kd2',
  });
  expect(explanation.refutation).toEqual(['c3d5', 'e6d5']);
});
