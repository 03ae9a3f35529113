import { describe, expect, test } from 'vitest';
import { oneError } from '../../test/support/games.ts';
import { CAUSE_ENTRIES } from './causes.ts';
import { reviewGame } from './review.ts';

function reviewed(error) {
  const { game, analysis, ply } = oneError(error);
  const color = reviewGame(game, analysis, 'centipawn').moves[ply].color;
  return reviewGame(game, analysis, 'centipawn', { color, isReader: true, slope: 0.002 }).moves[ply];
}

const CHECKS = '6k1/pq3pp1/7p/8/8/8/P4PPP/3Q2K1';
const FORK = 'Nc7+ Kd7 Nxa8 Kc8 Ke2';
const LOOSE = '6k1/1n3pp1/7p/8/n7/8/5PPP/4Q1K1';

// `nearly` changes one thing in the error, so that the cause no longer fits.
const CASES = {
  allowedDraw: {
    error: { fen: '7k/8/5K2/8/8/8/8/6Q1 w', move: 'Qg6', best: 'Qg7#', scores: ['#1', 0] },
    nearly: { move: 'Qg5', reply: 'Kh7', scores: ['#1', 700] },
    text: 'This leaves Black with no legal move and not in check: it is stalemate, a draw. Qg7# is mate.',
  },
  allowedMate: {
    error: { fen: '6k1/p4ppp/8/8/8/8/8/3RK3 b', move: 'a6', best: 'h6', reply: 'Rd8#', scores: [-300, '#-1'] },
    nearly: { reply: 'Rd7 h6', scores: [-300, -600] },
    text: 'White was threatening mate, and this does not stop it. It is a back-rank mate in 1: Rd8#. h6 gives the king a way out.',
  },
  losingCapture: {
    error: { fen: '4k3/8/4p3/3p4/8/2N5/P7/4K3 w', move: 'Nxd5', best: 'Kd2 Kd7', reply: 'exd5 Kd2' },
    nearly: { fen: '4k3/8/4p3/3n4/8/2N5/P7/4K3 w' },
    text: 'The pawn on d5 was protected by the pawn on e6, so taking it costs more than it gains: exd5 wins the knight for a pawn. Kd2 keeps the knight safe, and brings the king toward the centre.',
  },
  movedIntoAttack: {
    error: { fen: '4k3/p7/2n5/8/8/8/8/3RK3 b', move: 'Nd4', best: 'Ke7 Ke2', reply: 'Rxd4 Ke7' },
    nearly: { fen: '4k3/8/2n5/4p3/8/8/8/3RK3 b', reply: 'Rxd4 exd4' },
    text: 'This puts your knight on d4, where the rook on d1 attacks it and nothing defends it: Rxd4 wins it. Ke7 keeps the knight safe, and brings the king toward the centre.',
  },
  ignoredThreat: {
    error: { fen: '4k3/8/7p/6B1/8/8/P7/4K3 w', move: 'a3', best: 'Bh4 Kd7', reply: 'hxg5 a4' },
    nearly: { best: 'a4 hxg5 a5 Kd7' },
    text: 'Your bishop on g5 was attacked by the pawn on h6, and this leaves it there: hxg5 wins it. Bh4 moves it to safety.',
  },
  ignoredTactic: {
    error: { fen: 'r3k3/7p/8/3N4/8/8/P7/4K3 b', move: 'h6', best: 'Kd7 Ke2', reply: FORK, threat: FORK },
    nearly: { threat: undefined },
    text: 'White had a threat, and this does not stop it: Nc7+, forking the king and the rook on a8, which wins the rook. Kd7 was better: it gets the king out of the way.',
  },
  removedDefender: {
    error: { fen: '3rk3/8/8/8/3N4/8/P7/3RK3 w', move: 'Rc1', best: 'Ke2 Kf7', reply: 'Rxd4 Ke2' },
    nearly: { move: 'Rd2', reply: 'Rxd4 Rxd4' },
    text: 'Your rook on d1 was defending the knight on d4, and this moves it away: Rxd4 wins the knight. Ke2 keeps the knight safe, and brings the king toward the centre.',
  },
  allowedTactic: {
    error: { fen: '4k3/r6p/8/3N4/8/8/P7/4K3 b', move: 'Ra8', best: 'Kd7 Ke2', reply: 'Nc7+ Kd7 Nxa8 Kc8 Ke2' },
    nearly: { nodes: 1500 },
    text: 'This allows Nc7+, forking the king and the rook on a8, which wins the rook. Kd7 was better: it gets the king out of the way.',
  },
  missedMate: {
    error: { fen: '6k1/5ppp/8/8/8/8/8/3RK3 w', move: 'Ke2', best: 'Rd8#', reply: 'h6', scores: ['#1', 400] },
    nearly: { best: 'Rd7 h6', scores: [700, 400] },
    text: 'This misses a back-rank mate in 1: Rd8#.',
  },
  missedCapture: {
    error: { fen: '4k3/8/8/3n4/4P3/8/P7/3RK3 w', move: 'a3', best: 'Rxd5 Ke7', reply: 'Nf6 Ke2' },
    nearly: { move: 'exd5', reply: 'Kd7 Ke2' },
    text: 'The knight on d5 was undefended. This misses Rxd5, which wins it.',
  },
  missedTactic: {
    error: { fen: 'r3k3/7p/8/3N4/8/8/P7/4K3 w', move: 'a3', best: 'Nc7+ Kd7 Nxa8 Kc8 Ke2', reply: 'Kd7 Ke2' },
    nearly: { reply: 'h6 Nc7+ Kd7 Nxa8 Kc8 Ke2' },
    text: 'This misses Nc7+, forking the king and the rook on a8, which wins the rook.',
  },
  exposedKing: {
    error: { lead: 'e4 e5 Nc3', move: 'f6', best: 'Nf6 Nf3 Nc6', reply: 'Qh5+ g6 Qh4' },
    nearly: { reply: 'Nf3 Nc6 Bc4' },
    text: 'This moves a pawn that sheltered your king, and Qh5+ attacks it at once. Nf6 was better: it stops Qh5+.',
  },
  allowedAttack: {
    error: { fen: `${CHECKS} b`, move: 'a6', best: 'Qe7 h3 a6 a3', reply: 'Qd8+ Kh7 Qd3+ g6' },
    nearly: { best: 'a5 Qd8+ Kh7 Qd3+ g6' },
    text: 'This lets White go after your king: 2.Qd8+ Kh7 3.Qd3+ hits it with one check after another. Qe7 was better: it stops Qd8+.',
  },
  allowedThreat: {
    error: { fen: `${LOOSE} b`, move: 'h5', best: 'Nac5 h3 g6 g3', reply: 'Qe4 Nac5 Qe2 g6' },
    nearly: { best: 'g6 Qe4 Nac5 Qe2' },
    text: 'This hands White the initiative with Qe4, which attacks the knight on a4 and the knight on b7. Nac5 was better: it stops Qe4.',
  },
  lostTime: {
    error: { lead: 'e4 d6 Nf3 Nf6', move: 'Ng5', best: 'Nc3 g6 d4 Bg7', reply: 'h6 Nf3 g6' },
    nearly: { reply: 'g6 Nc3 Bg7' },
    text: 'This loses time: h6 attacks your knight on g5 at once, so Black gets that move for free. Nc3 was better: it defends the pawn on e4.',
  },
  missedAttack: {
    error: { fen: `${CHECKS} w`, move: 'h3', best: 'Qd8+ Kh7 Qd3+ g6', reply: 'Qe7 a3 a6' },
    nearly: { reply: 'a6 Qd8+ Kh7 Qd3+ g6' },
    text: "This passes up an attack on Black's king: 1.Qd8+ Kh7 2.Qd3+ hits it with one check after another.",
  },
  missedThreat: {
    error: { fen: `${LOOSE} w`, move: 'h3', best: 'Qe4 Nac5 Qe2 g6', reply: 'g6 g3 Nac5' },
    nearly: { reply: 'g6 Qe4 Nac5' },
    text: 'This passes up Qe4, which attacks the knight on a4 and the knight on b7.',
  },
  badTrade: {
    error: { fen: '3rk2r/pp6/8/8/8/8/PP6/3RK3 w', move: 'Rxd8+', best: 'Rc1 Kd7 a3', reply: 'Kxd8 Ke2' },
    nearly: { fen: '3rk3/pp6/8/8/8/8/PP6/3RK2R w' },
    text: 'This trade helps Black: the side with more material gains from every trade. The rook was better placed after Rc1.',
  },
  wrongCapture: {
    error: { fen: '4k3/5ppp/5B2/3n4/8/8/P7/4K3 b', move: 'gxf6', best: 'Nxf6 Ke2', reply: 'Ke2 Ke7' },
    nearly: { move: 'Nxf6', best: 'gxf6 Ke2' },
    text: 'This takes the bishop on f6 with the wrong piece: it leaves your pawns weaker. Nxf6 was the way to take it.',
  },
  missedTrade: {
    error: { fen: '4k3/5ppp/5n2/6B1/8/8/P4PPP/4K3 w', move: 'a3', best: 'Bxf6 gxf6 Ke2 Ke7', reply: 'Nd7 Ke2 Nc5' },
    nearly: { fen: '8/4kppp/5n2/6B1/8/8/P4PPP/4K3 w', best: 'Bxf6+ Kxf6 Ke2 Ke7', reply: 'Ke6 Ke2 Nd7' },
    text: "This passes up Bxf6, which trades off the knight on f6. Taking back with gxf6 would weaken Black's pawns.",
  },
  weakenedPawns: {
    error: { fen: 'r3k3/p4ppp/5n2/6B1/8/8/P4PPP/R3K3 b', move: 'a6', best: 'Nd7 Ke2 Nc5 Ke3', reply: 'Bxf6 gxf6 Ke2' },
    nearly: { best: 'a5 Bxf6 gxf6 Ke2' },
    text: 'This weakens the pawns: after 2.Bxf6 gxf6, your pawns on f6 and f7 are doubled. Nd7 was better: it stops Bxf6.',
  },
  gaveUpSquare: {
    error: { fen: '4k3/pp6/2p5/8/8/2N5/PP6/4K3 b', move: 'c5', best: 'Kd7 Kd2 Kd6', reply: 'Nd5 Kd7 Kd2' },
    nearly: { reply: 'Ne4 b6 Kd2' },
    text: 'Your pawn on c6 was guarding d5. Now White can play Nd5. Kd7 leaves d5 guarded.',
  },
  allowedPlan: {
    error: { fen: '4k3/p7/8/4p3/4P3/2N5/P7/4K3 b', move: 'a6', best: 'Kd7 Kd2 Kd6 a3', reply: 'Nd5 Kd7 Kd2' },
    nearly: { fen: '4k3/p1p5/8/4p3/4P3/2N5/P7/4K3 b' },
    text: 'This lets White play Nd5, which plants the knight on d5, where no pawn can drive it off. Kd7 was better: it brings the king toward the centre.',
  },
  missedPlan: {
    error: { fen: '4k3/p7/8/4p3/4P3/2N5/P7/4K3 w', move: 'a3', best: 'Nd5 Kd7 Kd2 a6', reply: 'Kd7 Kd2 Kd6' },
    nearly: { reply: 'Kd7 Nd5 Kd6' },
    text: 'This passes up Nd5, which plants the knight on d5, where no pawn can drive it off.',
  },
};

describe.each(CAUSE_ENTRIES.map(({ name }) => name))('%s', (cause) => {
  const { error, nearly, text } = CASES[cause];

  test('is named where it applies', () => {
    const move = reviewed(error);
    expect([move.cause, move.explanation.text]).toEqual([cause, text]);
  });

  test('is not named where it nearly does', () => {
    const move = reviewed({ ...error, ...nearly });
    expect(move.explanation).not.toBeNull();
    expect(move.cause).not.toBe(cause);
  });
});
