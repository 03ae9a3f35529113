import { INITIAL_FEN } from 'chessops/fen';
import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../test/support/engine.ts';
import { analysisOf, gameOf } from '../../test/support/games.ts';
import { weights } from '../../test/support/model.ts';
import { startPosition } from '../chess/position.ts';
import { EnginePool } from '../engine/pool.ts';
import { pliesOf, uciOf } from '../explain/ply.ts';
import { examine } from './examine.ts';
import { judgeInReview, judgeMove } from './judge.ts';
import { playOn } from './kinds/play-out.ts';
import { likelyMoves } from './likely-moves.ts';
import { recommendedIn } from './recommended.ts';
import { factsOfTry, searchWith } from './search.ts';
import { whySafe } from './words/steps.ts';

const engines = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => engines.close());
const search = searchWith(engines);

const judged = (fen, ask, uci, more = {}) =>
  judgeMove({ fen, moves: [], ask, answers: [] }, uci, {
    scale: 'centipawn',
    isReader: true,
    recommended: [],
    isFollowUp: false,
    search,
    ...more,
  });

test.each(['better', 'gain', 'set'])(
  "the review's move is never wrong, whatever a deeper search says: %s",
  async (ask) => {
    const fen = '4k3/8/2p5/8/8/8/PP6/3QK3 w - - 0 1';
    const analysed = { game: gameOf('1. a3', fen), analysis: analysisOf([[900, 'd1d5'], 700]) };
    const recommended = recommendedIn(analysed, 0)(startPosition(fen));
    expect((await judged(fen, ask, 'd1d5', { recommended })).verdict).toBe(ask === 'set' ? 'aside' : 'right');
    const { code, facts } = await judged(fen, ask, 'd1d5');
    expect([code, uciOf(facts.reply.plies[0])]).toEqual(['refuted', 'c6d5']);
  },
);

test('a try counts as checked, and one that allows mate is known to', async () => {
  const { facts } = await judged('r5k1/5ppp/8/8/8/8/5PPP/3Q2K1 w - - 0 1', 'better', 'd1d7');
  expect(facts).toMatchObject({ isChecked: true, allowed: { mateIn: 2 } });
});

test.each([
  ['7k/8/8/8/8/8/R7/1R2K3 w - - 0 1', 'e1f2', 2, 'b1b7 h8g8 a2a8', 2],
  ['1r2k3/r7/8/8/8/8/8/7K b - - 0 1', 'e8f7', -2, 'b8b2 h1g1 a7a1', 2],
  ['7k/1R6/8/8/8/8/R7/4K3 w - - 0 1', 'e1f2', 1, 'a2a8', 1],
])('a try in %s is held against a mate of the length that was found', (fen, uci, mate, line, moves) => {
  const solution = { score: { mate }, line: line.split(' '), nodes: 1 };
  const { step } = factsOfTry({ spot: { fen, moves: [] }, uci, solution, reply: null }, null);
  expect(step.before).toEqual({ mate: moves });
});

/** A game of one move, with a check whose searches are given as [score, line]. */
function checked(game, scores, better, searches, more = {}) {
  const found = Object.entries(searches).map(([uci, [score, line]]) => [uci, { score, line: [line], nodes: 250_000 }]);
  const check = { ply: 0, better, searches: Object.fromEntries(found), choices: {}, ...more };
  return { game, analysis: { ...analysisOf(scores), checks: [check] } };
}

test("the easier move and the engine's own are both recommended, and the game's move keeps its label", async () => {
  const searches = { g1f3: [{ cp: 20 }, 'd7d5'], g2g4: [{ cp: -60 }, 'd7d5'] };
  const analysed = checked(gameOf('1. g4'), [[30, 'd2d4'], -250], 'g1f3', searches, { hardest: 'e2e4' });
  expect(recommendedIn(analysed, 0)(startPosition(null))).toEqual(['g1f3', 'e2e4']);
  expect(await judgeInReview(analysed, 0, 'g2g4', 'centipawn')).toMatchObject({ isRight: false, label: 'blunder' });
});

test('a short mate stays missed where the check finds a long one, and not where it finds one as short', () => {
  const game = gameOf('1. Kf2', '7k/8/8/8/8/8/R7/1R2K3 w - - 0 1');
  const factsWith = (mate) => {
    const searches = { b1b7: [{ mate: 1 }, 'h8g8'], e1f2: [{ mate }, 'h8g7'] };
    return examine(checked(game, [['#2', 'b1b7'], 1500], 'b1b7', searches), 0, null).facts;
  };
  expect([factsWith(9), factsWith(1)]).toMatchObject([{ isChecked: true, missed: { mateIn: 2 } }, { missed: null }]);
});

test('another mate as quick is played out, and a slower one is set aside', async () => {
  const fen = '7k/8/8/8/8/8/R7/1R2K3 w - - 0 1';
  expect(await judged(fen, 'gain', 'b1b7')).toMatchObject({ verdict: 'right', next: [{ answers: ['a2a8'] }] });
  expect((await judged(fen, 'gain', 'e1f2')).verdict).toBe('aside');
});

test('a win is gone with a stalemate or a repetition, and won with a mate', async () => {
  const game = {
    opponent: { weights: weights(), level: 800, seed: 1 },
    movesMade: 1,
    isVouchedFor: false,
    reader: null,
    search,
  };
  const spot = { fen: '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1', moves: [] };
  expect(await playOn(spot, 'g1g6', game)).toMatchObject({
    verdict: 'wrong',
    ending: 'stalemate',
  });
  expect(await playOn(spot, 'g1g7', game)).toMatchObject({ verdict: 'right', next: [] });
  const moves = ['g1g2', 'h8h7', 'g2g1', 'h7h8', 'g1g2', 'h8h7', 'g2g1', 'h7h8'];
  expect((await playOn({ ...spot, moves }, 'g1g2', game)).ending).toBe('repetition');
});

test('a move that its check clears keeps its label among the likely ones, and counts as good', async () => {
  const [game, analysis] = [
    gameOf('1. e4'),
    analysisOf([
      [20, 'd2d4'],
      [-200, 'e7e5'],
    ]),
  ];
  const searches = { e2e4: { score: { cp: 20 }, line: ['e7e5'], nodes: 1e6 } };
  const model = await weights();
  const likelyWith = (checks) =>
    likelyMoves(model, { game, analysis: { ...analysis, checks } }, 0, { level: 1500, scale: 'centipawn', search });
  const [quick, cleared] = [
    await likelyWith([]),
    await likelyWith([{ ply: 0, better: 'e2e4', searches, choices: {} }]),
  ];
  const played = cleared.moves.find(({ uci }) => uci === 'e2e4');
  expect(played.label).toBe('blunder');
  expect(cleared.finds - quick.finds).toBeCloseTo(played.chance, 1);
});

test('another real threat is right, and leaves the defence still to be asked', async () => {
  const fen = '5rk1/p3ppbp/6p1/4p3/4RB1P/8/qr3PP1/3QR1K1 b - - 0 1';
  const step = { fen, moves: [], ask: 'punish', answers: ['b2f2'] };
  const ruling = await judgeMove(step, 'e5f4', { scale: 'centipawn', recommended: [], isThreat: true, search });
  expect(ruling).toEqual({ verdict: 'right', code: 'threatToo' });
});

test.each([
  ['1. e4 d5 2. exd5 Nf6 3. Nc3 Nxd5', /queen on d8 defends it/],
  // The knight on f6 would leave the pawn on d5 to the queen.
  ['1. e4 e6 2. d4 d5 3. exd5 exd5 4. Qf3 Nf6 5. Bb5+ Bd7', /met by (Nbxd7|Qxd7)/],
  ['1. e4 d5 2. exd5', /given a pawn for the pawn/],
])('a capture is called a fair trade only if it is one: %s', (moves, words) => {
  const plies = pliesOf(startPosition(null), gameOf(moves).moves);
  expect(whySafe(plies.at(-1))).toMatch(words);
});

test('against the clock a slip is good enough, and a mistake is not', async () => {
  const ruled = (cp) =>
    judged(INITIAL_FEN, 'quick', 'h2h3', {
      search: async ({ position }) => [
        position.turn === 'white' ? { score: { cp: 30 }, line: ['e2e4'] } : { score: { cp }, line: ['d7d5'] },
      ],
    });
  expect([(await ruled(-40)).code, (await ruled(-150)).code]).toEqual(['goodEnough', 'refuted']);
});

test('a punishment that hangs the queen is shown what it loses', async () => {
  const { code, facts } = await judged(
    'rn2k1nr/ppp2ppp/q2Np3/5b2/1b1P4/2N5/PPP2PPP/R1BQKB1R b KQkq - 0 9',
    'punish',
    'b4d6',
  );
  expect([code, uciOf(facts.reply.plies[0])]).toEqual(['refuted', 'f1a6']);
});
