import { expect, test } from 'vitest';
import { analysisOf, gameOf, oneError } from '../../test/support/games.ts';
import { replayOf, stepAt } from '../grading/steps.ts';
import { factsOf } from './facts.ts';
import { reviewGame } from './review.ts';
import { warningOf } from './sentence.ts';

const reviewed = (fen, move, before, after) =>
  reviewGame(gameOf(move, fen), analysisOf([before, after]), 'centipawn').moves[0];

const explained = (error) => {
  const { game, analysis, ply } = oneError(error);
  return reviewGame(game, analysis, 'centipawn').moves[ply];
};

test.each([
  [
    'fork',
    'r3k3/7p/8/3N4/8/8/8/4K3 b',
    'Nc7+ Kd7 Nxa8 Kc8 Ke2',
    'Nc7+, forking the king and the rook on a8',
    ['e8', 'a8'],
  ],
  [
    'skewer',
    '8/7p/8/3k1r2/8/8/8/R3K3 b',
    'Ra5+ Kc4 Rxf5 Kc3 Ke2',
    'Ra5+, skewering the king and the rook on f5',
    ['f5'],
  ],
  ['pin', '4k3/7p/8/4q3/8/8/5K2/1R6 b', 'Re1 Qxe1+ Kxe1 Kd7 Kd2', 'Re1, pinning the queen on e5 to the king', ['e8']],
  [
    'discoveredAttack',
    '4k3/1q5p/8/8/4N3/8/8/4R1K1 b',
    'Nc5+ Kf8 Nxb7 Kf7 Kf2',
    'Nc5+, a discovered check from the rook on e1',
    ['e8'],
  ],
])('a %s is named, with the squares that it aims at', (motif, fen, reply, clause, squares) => {
  const { motifs, explanation } = explained({ fen, move: 'h6', best: 'h5', reply, scores: [0, -600] });
  expect(motifs).toContain(motif);
  expect(explanation.text).toContain(`This allows ${clause}, which wins the`);
  expect(explanation).toMatchObject({ about: 'refutation', point: { step: 1, squares } });
  expect(explanation.refutation).toHaveLength(3);
  // Only the reply is legal in the position that the arrows are drawn on.
  expect(explanation.arrows.map(({ from, to }) => from + to)).toEqual(explanation.refutation.slice(0, 1));
});

const ROOK = { fen: '4k3/7p/4p3/3r4/8/2N5/8/4K3 b', move: 'h6', best: 'Rd8 Ke2' };
const PAWN = { fen: '4k3/p6p/8/8/8/8/8/3RK3 b', move: 'h6', best: 'Ke7', scores: [-300, -420] };

test.each([
  ['a price that is paid', { ...ROOK, reply: 'Nxd5 exd5' }, 'Nxd5 wins it for a knight.'],
  ['a price that is put off', { ...ROOK, reply: 'Nxd5 Kd7' }, 'Nxd5 wins it for a knight.'],
  ['a line that stops inside an exchange', { ...ROOK, reply: 'Nxd5' }, 'Nxd5 wins it for a knight.'],
  [
    'a new queen, where the engine took a rook',
    { fen: '7k/P6p/8/8/8/8/8/4K3 b', move: 'h6', best: 'Kg7', reply: 'a8=R+ Kg7 Kd2' },
    'a8=Q+, which makes a new queen.',
  ],
  [
    'the piece that is won, not the one that was traded',
    {
      fen: 'rn2k3/p4ppp/b7/8/8/3B4/PP3PPP/3QK3 w',
      move: 'h3',
      best: 'Bxa6 Nxa6 Qa4+ Ke7 Qxa6 Kf8 Kf1',
      reply: 'Bxd3 Qxd3',
    },
    'which wins the knight.',
  ],
  [
    'the piece left to be taken, whatever is then thrown after it',
    { fen: '4k3/8/3q4/8/5b2/6PN/8/4K3 b', move: 'Kf8', best: 'Be5 Ke2', reply: 'Nxf4 Qxf4 gxf4 Ke7' },
    'Nxf4 wins it.',
  ],
  [
    'a piece given away, beside the mate that was missed',
    { fen: '6k1/5ppp/8/2p5/8/8/8/3RK3 w', move: 'Rd4', best: 'Rd8#', reply: 'cxd4 Kd2', scores: ['#1', -700] },
    'Rd8#. It also allows cxd4, which wins the rook.',
  ],
  [
    'a recapture as no win',
    { fen: '1R1r2k1/8/8/8/5B2/8/8/1R4K1 b', lead: 'Rxb8', move: 'Rb7', best: 'Bxb8 Kf7', reply: 'Rxb7 Kg2' },
    'Better was Bxb8, which takes back the rook.',
  ],
  [
    'no price that is a pawn snatched elsewhere',
    { fen: '4k3/p7/2n5/6p1/7P/8/8/3RK3 b', move: 'Nd4', best: 'Ke7 Ke2', reply: 'Rxd4 gxh4 Kf2 Ke7' },
    'Rxd4 wins it.',
  ],
  [
    'two pieces given for a rook and a pawn',
    { lead: 'e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 Ng5 O-O', move: 'Bxf7+', best: 'Nc3 h6 Nf3', reply: 'Rxf7 Nxf7 Kxf7 O-O' },
    'two pieces have gone for a rook and a pawn.',
  ],
  [
    'no safety for a piece that the best line trades off',
    { fen: '3rk3/8/8/8/3N4/8/P7/3RK3 w', move: 'Rc1', best: 'Ke2 Rxd4 Rxd4 Ke7', reply: 'Rxd4 Ke2' },
    'Ke2 avoids that,',
  ],
  [
    'a bishop with no way out',
    {
      fen: 'r2qk2r/ppp1nppp/3bbn2/3p4/2PPp3/4P1P1/PP1NNPBP/R1BQ1RK1 w',
      move: 'cxd5',
      best: 'c5 h5 cxd6 Qxd6 h3',
      reply: 'Bxd5',
    },
    'This misses c5, trapping the bishop on d6, which wins the bishop for a pawn.',
  ],
])('the sentence names %s', (_, error, words) => expect(explained(error).explanation.text).toContain(words));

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
])('%s is not told as won', (_, error) => {
  const { explanation, motifs } = explained(error);
  expect([explanation.text.includes('wins'), motifs]).toEqual([false, []]);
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

test('with no cause to show, the sentence gives the reply and the change in words', () => {
  const { cause, explanation } = explained({ ...PAWN, reply: 'Ke2 Ke7', scores: [20, -140] });
  expect([cause, explanation.text]).toEqual([
    null,
    "White can answer Ke2, which brings the king toward the centre, and Black's position is now worse. " +
      'Ke7 was better: it keeps the game level.',
  ]);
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
  expect(sacrifice.praise).toBe(
    'A sound sacrifice: the bishop can be taken, but after 1...Kxh7 2.Ng5+ White is clearly better.',
  );
  const analysis = analysisOf([[20, 'e2e4'], 20]);
  expect(reviewGame(gameOf('e4'), analysis, 'centipawn').moves[0].praise).toBeNull();
  analysis.positions[0].runnerUp = { cp: -180 };
  expect(reviewGame(gameOf('e4'), analysis, 'centipawn').moves[0].praise).toMatch(/^The only move that holds the game/);
  const punished = (answer) =>
    reviewGame(
      gameOf(`Nd4 ${answer}`, '4k3/p7/2n5/8/8/8/8/3RK3 b - - 0 1'),
      analysisOf([[100, 'e8e7'], [600, 'd1d4 e8e7'], 600]),
      'centipawn',
    ).moves[1].praise;
  expect([punished('Rxd4'), punished('Kf2')]).toEqual(['This punishes 1...Nd4 and wins the knight.', null]);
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
  ['Ke2', 'h6', 700, 'You are still winning, but there is a forced mate here.'],
  ['Rd7', 'h6', 0, 'There is a forced mate here.'],
])('a wrong try, %s, is answered without the solution', (move, reply, after, text) => {
  const { game, analysis } = oneError({
    fen: '6k1/5ppp/8/8/8/8/8/3RK3 w',
    move,
    best: 'Rd8#',
    reply,
    scores: ['#1', after],
  });
  const replay = replayOf(game);
  expect(warningOf(factsOf(replay, analysis, 0, stepAt(replay, analysis.positions, 0), 'white')).text).toBe(text);
});
