// One error for each idea of the endgame. The lines and scores stand in for the engine's.
import { PASS } from '../../src/chess/check.ts';
import { factsAt } from '../../src/explain/facts.ts';
import { oneError } from './games.ts';

const square = (name) => name.charCodeAt(0) - 97 + 8 * (name[1] - 1);

/** As a check gives them. `passing` is the score, for White, if the mover could pass after the reply. */
export function endgameFacts({ passing, ...error }) {
  const { game, analysis, ply } = oneError(error);
  const [best, reply] = analysis.positions;
  const [played, better] = [game.moves[ply], best.line[0]];
  const searches = {
    [played]: reply,
    [better]: { ...best, line: best.line.slice(1) },
  };
  if (passing !== undefined)
    searches[`${played} ${reply.line[0]} ${PASS}`] = { score: { cp: passing }, line: [], nodes: 50_000 };
  return factsAt({ game, analysis: { ...analysis, checks: [{ ply, better, searches, choices: {} }] } }, ply, null);
}

const [DRAW_LOST, WIN_LOST] = [
  [0, -600],
  [600, 0],
];

/** With `nearly` changed, the idea no longer tells the two lines apart. */
export const ENDGAME_CASES = {
  'a king that gets round': {
    error: {
      fen: '8/5p1p/6k1/8/8/5PK1/7P/8 b',
      move: 'h5',
      reply: 'Kf4 f6 h4 Kg7 Kf5 Kf7 f4 Ke7 Kg6 Ke6 Kxh5 Kf5 Kh6',
      best: 'Kf5 f4 Ke4 Kg4 f5+ Kg5 h6+ Kxh6 Kxf4',
      scores: DRAW_LOST,
    },
    idea: {
      kind: 'kingWalk',
      about: 'refutation',
      wins: square('h5'),
      guard: { kind: 'keepsOut', square: square('f4') },
    },
    nearly: { scores: [-400, -600] },
  },
  'the opposition given up': {
    error: {
      fen: '8/8/5k2/1p1p4/1P1P1K2/8/8/8 w',
      move: 'Kf3',
      reply: 'Kf5 Ke3 Kg4',
      best: 'Kg4 Kg6 Kf4',
      scores: DRAW_LOST,
      passing: 0,
    },
    idea: { kind: 'opposition', about: 'refutation' },
    nearly: { passing: -600 },
  },
  'the opposition missed': {
    error: { fen: '8/8/6p1/5k2/8/6K1/8/8 b', move: 'g5', reply: 'Kf3 g4+ Kg3', best: 'Kg5 Kf3 Kh4', scores: WIN_LOST },
    idea: { kind: 'opposition', about: 'better' },
    nearly: { move: 'Ke4', reply: 'Kg4 Ke5', scores: [0, 0] },
  },
  zugzwang: {
    error: {
      fen: '8/8/4k1p1/6Pp/8/6PK/8/8 w',
      move: 'Kh4',
      reply: 'Kf5 Kh3 Kxg5',
      best: 'g4 hxg4+ Kxg4',
      scores: DRAW_LOST,
      passing: 0,
    },
    idea: { kind: 'zugzwang', about: 'refutation' },
    nearly: { passing: -600 },
  },
  'a key square allowed': {
    error: { fen: '8/4k3/8/4PK2/8/8/8/8 b', move: 'Ke8', reply: 'Kf6 Kd7 e6+', best: 'Kf7 e6+ Ke7', scores: DRAW_LOST },
    idea: { kind: 'keySquare', about: 'refutation', square: square('f6'), guard: { kind: 'opposition' } },
    nearly: { fen: '8/4k3/8/8/8/8/4PK2/8 b', reply: 'Ke3 Ke7', best: 'Kf6 Ke3' },
  },
  'a key square missed': {
    error: { fen: '8/4k3/8/8/5K2/4P3/8/8 w', move: 'e4', reply: 'Ke6 e5 Ke7', best: 'Kf5 Kd6 Kf6', scores: WIN_LOST },
    idea: { kind: 'keySquare', about: 'better', square: square('f5') },
    nearly: { move: 'Ke5', reply: 'Kd7 Kf6', scores: [600, 300] },
  },
  'leaving the square': {
    error: {
      fen: '8/8/1k6/1P6/P3K2p/8/8/8 w',
      move: 'Kd4',
      reply: 'h3 Ke3 h2',
      best: 'Kf3 h3 Kg3 Ka5 Kxh3',
      scores: [600, -600],
    },
    idea: { kind: 'square', about: 'refutation', pawn: square('h4'), guard: { kind: 'inSquare' } },
    nearly: { move: 'Ke3', reply: 'h3 Kf2 h2' },
  },
  'letting the king into the square': {
    error: {
      fen: '8/8/1p6/p2P4/P1P2kp1/3K4/8/8 w',
      move: 'Ke2',
      reply: 'Ke5 Kf2',
      best: 'd6 g3 Ke2 Ke5 d7 Kd4 d8=Q+',
      scores: WIN_LOST,
    },
    idea: { kind: 'square', about: 'better', pawn: square('d5') },
    nearly: { reply: 'g3 Kf1' },
  },
  'a race': {
    error: {
      fen: '8/8/8/8/4KP1p/7k/8/8 b',
      move: 'Kg2',
      reply: 'f5 h3 f6 h2 f7 h1=Q f8=Q',
      best: 'Kg3 f5 h3 Ke5 h2 f6 h1=Q Ke6',
      scores: WIN_LOST,
    },
    idea: { kind: 'race', about: 'refutation', played: 'level', better: 'won' },
    nearly: { best: 'Kg3 f5 h3 f6 h2 f7 h1=Q+ Ke5 Kg4 f8=Q' },
  },
  'a race not run': {
    error: {
      fen: '5k2/8/8/1P4K1/7p/P7/8/8 b',
      move: 'Ke8',
      reply: 'Kxh4 Kd7 a4',
      best: 'h3 b6 h2 b7 Ke7 b8=Q h1=Q',
      scores: DRAW_LOST,
    },
    idea: { kind: 'missedRace', about: 'better' },
    nearly: { best: 'h3 b6 h2' },
  },
  'a pawn let run': {
    error: {
      fen: '8/p1p5/5P2/8/4kPK1/8/P1r5/8 b',
      move: 'Rxa2',
      reply: 'f7 Rg2+ Kh3 Rf2 f8=Q',
      best: 'Rg2+ Kh5 Kf5 Kh4 Kxf6',
      scores: [800, -400],
    },
    idea: { kind: 'pawnRuns', about: 'refutation', pawn: square('f6'), costsPiece: false },
    nearly: { best: 'Rg2+ Kh5 Rxa2 f7 Rf2 f8=Q' },
  },
  'a breakthrough': {
    error: {
      fen: '6k1/ppp5/8/PPP5/8/8/8/6K1 w',
      move: 'Kf2',
      reply: 'b6 cxb6 axb6 axb6 cxb6',
      best: 'b6 axb6 c6 bxc6 a6 Kf7 a7 Ke6 a8=Q',
      scores: WIN_LOST,
    },
    idea: { kind: 'newPasser', about: 'better', sort: 'breakthrough', pawn: square('a6') },
    nearly: { reply: 'Kg7 b6 axb6 c6 bxc6 a6' },
  },
  'a pawn pushed too soon': {
    error: {
      fen: '4R3/8/8/1p6/1P1Kpr2/2P2k2/8/8 b',
      move: 'e3+',
      reply: 'Kd3 Rf7 Rxe3+ Kf4',
      best: 'Rf7 Kc5 e3',
      scores: [0, -350],
    },
    idea: { kind: 'pushedTooSoon', about: 'refutation', pawn: square('e4') },
    nearly: { best: 'Rf7 Rxe4 Rd7+' },
  },
  'a trade into a lost pawn ending': {
    error: {
      fen: '8/8/6k1/R4rp1/7p/5P1K/8/8 w',
      move: 'Rxf5',
      reply: 'Kxf5 Kg2 Kf4',
      best: 'Ra6+ Rf6 Ra3',
      scores: DRAW_LOST,
    },
    idea: { kind: 'pawnEnding', about: 'refutation', outcome: 'lost' },
    nearly: { best: 'Ra6+ Rf6 Rxf6+ Kxf6' },
  },
  'a won pawn ending missed': {
    error: {
      fen: '8/2n5/3p4/3Bp3/4P2k/5Kp1/6P1/8 b',
      move: 'Nb5',
      reply: 'Ke3 Nd4',
      best: 'Nxd5 exd5 Kg5',
      scores: WIN_LOST,
    },
    idea: { kind: 'pawnEnding', about: 'better', outcome: 'won' },
    nearly: { scores: [150, 0] },
  },
  'the last pawn traded': {
    error: {
      fen: '8/8/8/6b1/4kpP1/8/4K1P1/8 b',
      move: 'Kd4',
      reply: 'Kf3 Kd5 g3 fxg3 Kxg3 Ke4',
      best: 'Bh4 Kd2 Bf6',
      scores: WIN_LOST,
    },
    idea: { kind: 'cannotWin', about: 'refutation', why: 'noMate', guard: { kind: 'keepsPawn' } },
    nearly: { reply: 'Kf3 Kd5 Kf2' },
  },
  'the wrong bishop': {
    error: { fen: '6k1/8/7p/6P1/8/3B1K2/8/8 w', move: 'gxh6', reply: 'Kh8 Kg4', best: 'g6 Kg7 Kg4', scores: WIN_LOST },
    idea: { kind: 'cannotWin', about: 'refutation', why: 'wrongBishop' },
    nearly: { fen: '6k1/8/7p/6P1/8/4BK2/8/8 w' },
  },
  'a rook on the seventh rank': {
    error: {
      fen: '6r1/pp3p2/3k4/5p1p/8/P5P1/1P3P1P/3R2K1 b',
      move: 'Ke5',
      reply: 'Rd7 h4 Rxf7',
      best: 'Ke6 Rc1 Kd6',
      scores: [-35, -270],
    },
    idea: { kind: 'seventhRank', about: 'refutation' },
    nearly: { best: 'Kc5 Rd7 h4' },
  },
  'a rook behind the pawn': {
    error: {
      fen: '6k1/5ppp/8/P7/8/8/1r3PPP/4R1K1 b',
      move: 'h6',
      reply: 'Ra1 Rb8 a6 Ra8',
      best: 'Ra2 h4 h6',
      scores: [0, -150],
    },
    idea: { kind: 'rookBehind', about: 'refutation', pawn: square('a5') },
    nearly: { best: 'g6 Ra1 Rb8' },
  },
  'a king cut off': {
    error: {
      fen: 'r7/8/5k2/8/2KP4/8/8/7R w',
      move: 'Kc5',
      reply: 'Ke7 d5 Kd7',
      best: 'Re1 Rc8+ Kd5 Rd8+ Kc5',
      scores: WIN_LOST,
    },
    idea: { kind: 'cutOff', about: 'better', pawn: square('d4') },
    nearly: { reply: 'Rc8+ Kd6 Rd8+' },
  },
  'a king let in front of the pawn': {
    error: {
      fen: '8/8/8/2k5/4K3/8/3P4/8 w',
      move: 'Kf5',
      reply: 'Kd4 Kf4 Kd3',
      best: 'Ke5 Kc6 d4 Kb7 Kd6',
      scores: WIN_LOST,
    },
    idea: { kind: 'kingInFront', about: 'refutation', pawn: square('d2') },
    nearly: { reply: 'Kc4 Ke4' },
  },
};
