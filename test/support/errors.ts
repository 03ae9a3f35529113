// Single errors with invented lines, for the tests of causes and for the wording.
import { diagnose } from '../../src/explain/diagnosis.ts';
import { factsAt } from '../../src/explain/facts.ts';
import { reviewGame } from '../../src/explain/review.ts';
import { oneError } from './games.ts';

export function diagnosed(error) {
  const { ply, ...analysed } = oneError(error);
  return diagnose(factsAt(analysed, ply, null));
}

/** The error as it is reviewed for nobody in particular. */
export function explained(error) {
  const { game, analysis, ply } = oneError(error);
  return reviewGame(game, analysis, 'centipawn').moves[ply];
}

export function toldToMover(error) {
  const { game, analysis, ply } = oneError(error);
  const { color } = explained(error);
  return reviewGame(game, analysis, 'centipawn', { color, isReader: true, slope: 0.002 }).moves[ply];
}

const CHECKS = '6k1/pq3pp1/1r5p/8/8/8/P4PPP/3Q1RK1';
const FORK = 'Nc7+ Kd7 Nxa8 Kc8 Ke2';
const CASTLED = 'r4rk1/pp3ppp/2n1q3/8/8/2N5/PP1Q1PPP/2KR3R';
const LOOSE = '6k1/1n3pp1/7p/8/n7/8/5PPP/4Q1K1';

/** `nearly` changes one thing, so that the cause no longer fits. */
export const CAUSE_CASES = {
  allowedDraw: {
    error: { fen: '7k/8/5K2/8/8/8/8/6Q1 w', move: 'Qg6', best: 'Qg7#', scores: ['#1', 0] },
    nearly: { move: 'Qg5', reply: 'Kh7', scores: ['#1', 700] },
  },
  allowedMate: {
    error: { fen: '6k1/p4ppp/8/8/8/8/8/3RK3 b', move: 'a6', best: 'h6', reply: 'Rd8#', scores: [-300, '#-1'] },
    nearly: { reply: 'Rd7 h6', scores: [-300, -600] },
  },
  losingCapture: {
    error: { fen: '4k3/8/4p3/3p4/8/2N5/P7/4K3 w', move: 'Nxd5', best: 'Kd2 Kd7', reply: 'exd5 Kd2' },
    nearly: { fen: '4k3/8/4p3/3n4/8/2N5/P7/4K3 w' },
  },
  movedIntoAttack: {
    error: { fen: '4k3/p7/2n5/8/8/8/8/3RK3 b', move: 'Nd4', best: 'Ke7 Ke2', reply: 'Rxd4 Ke7' },
    nearly: { fen: '4k3/8/2n5/4p3/8/8/8/3RK3 b', reply: 'Rxd4 exd4' },
  },
  ignoredThreat: {
    error: { fen: '4k3/8/7p/6B1/8/8/P7/4K3 w', move: 'a3', best: 'Bh4 Kd7', reply: 'hxg5 a4' },
    nearly: { best: 'a4 hxg5 a5 Kd7' },
  },
  ignoredTactic: {
    error: { fen: 'r3k3/7p/8/3N4/8/8/P7/4K3 b', move: 'h6', best: 'Kd7 Ke2', reply: FORK, threat: FORK },
    nearly: { threat: undefined },
  },
  removedDefender: {
    error: { fen: '3rk3/8/8/8/3N4/8/P7/3RK3 w', move: 'Rc1', best: 'Ke2 Kf7', reply: 'Rxd4 Ke2' },
    nearly: { move: 'Rd2', reply: 'Rxd4 Rxd4' },
  },
  allowedTactic: {
    error: { fen: '4k3/r6p/8/3N4/8/8/P7/4K3 b', move: 'Ra8', best: 'Kd7 Ke2', reply: 'Nc7+ Kd7 Nxa8 Kc8 Ke2' },
    nearly: { isChecked: false },
  },
  missedMate: {
    error: { fen: '6k1/5ppp/8/8/8/8/8/3RK3 w', move: 'Ke2', best: 'Rd8#', reply: 'h6', scores: ['#1', 400] },
    nearly: { best: 'Rd7 h6', scores: [700, 400] },
  },
  missedCapture: {
    error: { fen: '4k3/8/8/3n4/4P3/8/P7/3RK3 w', move: 'a3', best: 'Rxd5 Ke7', reply: 'Nf6 Ke2' },
    nearly: { move: 'exd5', reply: 'Kd7 Ke2' },
  },
  missedTactic: {
    error: { fen: 'r3k3/7p/8/3N4/8/8/P7/4K3 w', move: 'a3', best: 'Nc7+ Kd7 Nxa8 Kc8 Ke2', reply: 'Kd7 Ke2' },
    nearly: { reply: 'h6 Nc7+ Kd7 Nxa8 Kc8 Ke2' },
  },
  exposedKing: {
    error: { fen: `${CASTLED} b`, move: 'g5', best: 'Rad8 Qc2 a6', reply: 'h4 g4 h5' },
    nearly: { move: 'a6', reply: 'h4 h6 h5' },
  },
  allowedAttack: {
    error: { fen: `${CHECKS} b`, move: 'a6', best: 'Qe7 h3 a6 a3', reply: 'Qd8+ Kh7 Qd3+ Kg8' },
    nearly: { best: 'a5 Qd8+ Kh7 Qd3+ Kg8' },
  },
  allowedThreat: {
    error: { fen: `${LOOSE} b`, move: 'h5', best: 'Nac5 h3 g6 g3', reply: 'Qe4 Nac5 Qe2 g6' },
    nearly: { reply: 'h3 Nac5 g3' },
  },
  lostTime: {
    error: { lead: 'e4 d6 Nf3 Nf6', move: 'Ng5', best: 'Nc3 g6 d4 Bg7', reply: 'h6 Nf3 g6' },
    nearly: { move: 'd3', reply: 'g6 Nc3 Bg7' },
  },
  missedAttack: {
    error: { fen: `${CHECKS} w`, move: 'h3', best: 'Qd8+ Kh7 Qd3+ Kg8', reply: 'Qe7 a3 a6' },
    nearly: { reply: 'a6 Qd8+ Kh7 Qd3+ Kg8' },
  },
  missedThreat: {
    error: { fen: '4k3/pp6/8/8/8/6P1/5P1b/R4K2 w', move: 'Ra3', best: 'Kg2 Kd7 Ra3 Kc6', reply: 'Kd7 Rb3 b6' },
    nearly: { best: 'Ke2 Kd7 Kd3 Kc6' },
  },
  badTrade: {
    error: { fen: '3rk2r/pp6/8/8/8/8/PP6/3RK3 w', move: 'Rxd8+', best: 'Rc1 Kd7 a3 a6 b3 b6', reply: 'Kxd8 Ke2' },
    nearly: { fen: '3rk3/pp6/8/8/8/8/PP6/3RK2R w' },
  },
  wrongCapture: {
    error: { lead: 'e4 d6 Nf3 Bg4 h3 Bxf3', move: 'gxf3', best: 'Qxf3 Nf6 Nc3', reply: 'Nf6 Nc3 e6' },
    nearly: { best: 'Bb5+ c6 gxf3 cxb5' },
  },
  missedTrade: {
    error: {
      fen: '3rk3/pp6/8/8/8/8/PP6/3RK2R w',
      move: 'Rc1',
      best: 'Rxd8+ Kxd8 Ke2 Kd7',
      reply: 'Kd7 a3 a6 b3 b6',
      isOnlyMove: true,
    },
    nearly: { isOnlyMove: false },
  },
  weakenedPawns: {
    error: { fen: 'r3k3/p4ppp/5n2/6B1/8/8/P4PPP/R3K3 b', move: 'a6', best: 'Nd7 Ke2 Nc5 Ke3', reply: 'Bxf6 gxf6 Ke2' },
    nearly: { best: 'a5 Bxf6 gxf6 Ke2' },
  },
  gaveUpSquare: {
    error: { fen: '4k3/pp6/2p5/8/8/2N5/PP6/4K3 b', move: 'c5', best: 'Kd7 Kd2 Kd6', reply: 'Nd5 Kd7 Kd2' },
    nearly: { reply: 'Ne4 b6 Kd2' },
  },
  allowedPlan: {
    error: { fen: '4k3/p7/8/4p3/4P3/2N5/P7/4K3 b', move: 'a6', best: 'Kd7 Kd2 Kd6 a3', reply: 'Nd5 Kd7 Kd2' },
    nearly: { fen: '4k3/p1p5/8/4p3/4P3/2N5/P7/4K3 b' },
  },
  missedDraw: {
    error: {
      fen: '6k1/5pp1/7p/8/8/8/rr3PPP/3Q2K1 w',
      move: 'h3',
      best: 'Qd8+ Kh7 Qd3+ Kg8 Qd8+ Kh7',
      reply: 'Rxf2 Kh2',
    },
    nearly: { scores: [-150, -400] },
  },
  endgameError: {
    error: {
      fen: '8/8/8/P3k3/8/8/8/7K b',
      move: 'Kf5',
      best: 'Kd6 a6 Kc7 a7 Kb7',
      reply: 'a6 Ke6 a7 Kd7 a8=Q',
      scores: [0, -900],
    },
    nearly: {
      fen: '8/8/8/P1k5/8/8/8/7K b',
      move: 'Kc6',
      best: 'Kb5 Kg2 Kxa5',
      reply: 'a6 Kb6 a7 Kxa7',
      scores: [0, -60],
    },
  },
  misplacedPiece: {
    error: { fen: '4k3/5pp1/4p2p/8/7N/8/5PPP/4K3 w', move: 'f3', best: 'Nf3 Ke7 Ke2', reply: 'g5 Ke2 Ke7 Kf2' },
    nearly: { move: 'Kd2', reply: 'g5 Nf3 Ke7' },
  },
  missedPlan: {
    error: {
      fen: 'r3k3/pp3ppp/2n2n2/8/8/2N2N2/PP3PPP/2R1K3 w',
      lead: 'Rd1 Rb8 Ke2 Ng8 Ne4 Kf8',
      move: 'a3',
      best: 'Rd7 Nge7 a3 h6',
      reply: 'Rd8 h3 h6',
    },
    nearly: { reply: 'h6 Rd7 Nge7' },
  },
};

const KNIGHT = 'r3k3/pp3ppp/2n5/8/8/2N5/PP3PPP/R3K3';

/** Each with what must be told of it: the slip, what the moves of the line do, and what the line leads to. */
export const QUIET_CASES = [
  [
    'a man loses its last defender',
    { fen: '1r2k3/1n3ppp/8/8/8/8/P4PPP/R3K3 b', move: 'Rc8', best: 'Kd7 Ke2 Kc6', reply: 'Rb1 Nd6 Ke2' },
    ['leftLoose', 'attacks', 'openFile'],
  ],
  [
    'the king walks into a pin',
    { fen: 'r3k3/pp3ppp/8/8/6b1/5N2/PP3P1P/R3K3 w', move: 'Ke2', best: 'Nd4 Kd7 Kd2', reply: 'Kd7 Ke3 Re8+' },
    ['selfPin'],
  ],
  [
    'the tension is released',
    { lead: 'd4 d5 c4 e6 Nf3 Nf6 e3', move: 'dxc4', best: 'Be7 Nc3 O-O', reply: 'Bxc4 Be7 O-O' },
    ['releasedTension', 'takesBack', 'develops'],
  ],
  [
    'a check is answered by development',
    { lead: 'd4 d5 c4 e6 Nf3', move: 'Bb4+', best: 'Nf6 g3 Be7', reply: 'Nc3 Nf6 e3' },
    ['idleCheck', 'develops'],
  ],
  [
    'a knight goes to the edge and back',
    { fen: `${KNIGHT} w`, move: 'Na4', best: 'Ke2 Ke7 Ke3', reply: 'Ke7 Nc3 Ke6' },
    ['offside'],
  ],
  [
    'a piece goes home',
    { lead: 'e4 e5 Nf3 Nc6 Bb5 a6', move: 'Bf1', best: 'Ba4 Nf6 O-O', reply: 'Nf6 d3 Bc5' },
    ['goesHome'],
  ],
  [
    'the king castles onto open files',
    { fen: '2r2rk1/pp3ppp/2n2q2/8/8/2N5/P2Q1PPP/R3K2R w KQ', move: 'O-O-O', best: 'Rc1 a6 a3', reply: 'a6 Kb2' },
    ['castledOpen', 'openKing'],
  ],
  [
    'the second move has the point',
    { fen: `${LOOSE} b`, move: 'h5', best: 'Nac5 h3 g6 g3', reply: 'Qe2 g6 Qe4 Nac5' },
    ['attacks'],
  ],
  [
    'a passed pawn is made',
    { fen: 'r3k3/2p2ppp/8/2PP4/1P6/8/5PPP/4K2R b', move: 'h6', best: 'Kd7 Ke2 h6 Rd1', reply: 'd6 cxd6 c6 Kd8 b5 Kc7' },
    ['strikesAt', 'passedPawn'],
  ],
  [
    'the king can no longer castle',
    { lead: 'e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bb4+', move: 'Ke2', best: 'c3 Bc5 Be3', reply: 'Nf6 f3 O-O' },
    ['stuckKing'],
  ],
];

const ROOK = { fen: '4k3/7p/4p3/3r4/8/2N5/8/4K3 b', move: 'h6', best: 'Rd8 Ke2' };

/** What each sentence must name, which shows only in its words. */
export const PRIZE_CASES = [
  ['a price that is paid', { ...ROOK, reply: 'Nxd5 exd5' }],
  ['a price that is put off', { ...ROOK, reply: 'Nxd5 Kd7' }],
  [
    'a pawn that only makes the material level',
    { lead: 'e4 e5 Nf3 Nc6 d4 exd4 a3 a6', move: 'h3', best: 'Nxd4 Nf6 Nc3', reply: 'Bc5 Bd3' },
  ],
  ['a line that stops inside an exchange', { ...ROOK, reply: 'Nxd5' }],
  [
    'a new queen, where the engine took a rook',
    { fen: '7k/P6p/8/8/8/8/8/4K3 b', move: 'h6', best: 'Kg7', reply: 'a8=R+ Kg7 Kd2' },
  ],
  [
    'the piece that is won, not the one that was traded',
    {
      fen: 'rn2k3/p4ppp/b7/8/8/3B4/PP3PPP/3QK3 w',
      move: 'h3',
      best: 'Bxa6 Nxa6 Qa4+ Ke7 Qxa6 Kf8 Kf1',
      reply: 'Bxd3 Qxd3',
    },
  ],
  [
    'the piece left to be taken, whatever is then thrown after it',
    { fen: '4k3/8/3q4/8/5b2/6PN/8/4K3 b', move: 'Kf8', best: 'Be5 Ke2', reply: 'Nxf4 Qxf4 gxf4 Ke7' },
  ],
  [
    'a piece given away, beside the mate that was missed',
    { fen: '6k1/5ppp/8/2p5/8/8/8/3RK3 w', move: 'Rd4', best: 'Rd8#', reply: 'cxd4 Kd2', scores: ['#1', -700] },
  ],
  [
    'the rook that is taken, whatever is traded much later',
    {
      fen: 'r1b1k2r/2R2pbp/p5p1/3n4/8/8/PP1BBPPP/5RK1 w',
      move: 'Re1',
      best: 'Rc5 Ne7',
      reply: 'Nxc7 Bf3+ Be6 Bc6+ Kf8 Bxa8 Nxa8 h4',
    },
  ],
  [
    'a recapture as no win',
    { fen: '1R1r2k1/8/8/8/5B2/8/8/1R4K1 b', lead: 'Rxb8', move: 'Rb7', best: 'Bxb8 Kf7', reply: 'Rxb7 Kg2' },
  ],
  [
    'no price that is a pawn snatched elsewhere',
    { fen: '4k3/p7/2n5/6p1/7P/8/8/3RK3 b', move: 'Nd4', best: 'Ke7 Ke2', reply: 'Rxd4 gxh4 Kf2 Ke7' },
  ],
  [
    'two pieces given for a rook and a pawn',
    { lead: 'e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 Ng5 O-O', move: 'Bxf7+', best: 'Nc3 h6 Nf3', reply: 'Rxf7 Nxf7 Kxf7 O-O' },
  ],
  [
    'no safety for a piece that the best line trades off',
    { fen: '3rk3/8/8/8/3N4/8/P7/3RK3 w', move: 'Rc1', best: 'Ke2 Rxd4 Rxd4 Ke7', reply: 'Rxd4 Ke2' },
  ],
  [
    'a bishop with no way out',
    {
      fen: 'r2qk2r/ppp1nppp/3bbn2/3p4/2PPp3/4P1P1/PP1NNPBP/R1BQ1RK1 w',
      move: 'cxd5',
      best: 'c5 h5 cxd6 Qxd6 h3',
      reply: 'Bxd5',
    },
  ],
];
