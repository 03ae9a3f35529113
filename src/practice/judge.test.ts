import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../test/support/engine.ts';
import { analysisOf, gameOf } from '../../test/support/games.ts';
import { weights } from '../../test/support/model.ts';
import { startPosition } from '../chess/position.ts';
import { EnginePool } from '../engine/pool.ts';
import { judgeMove } from './judge.ts';
import { playOn } from './kinds/play-out.ts';
import { recommendedIn } from './recommended.ts';
import { searchWith } from './search.ts';

const engines = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => engines.close());
const search = searchWith(engines);

const judged = (fen, ask, uci, more = {}) =>
  judgeMove({ fen, moves: [], ask, prompt: '', answers: [] }, uci, {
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
    expect(await judged(fen, ask, 'd1d5')).toMatchObject({
      verdict: 'wrong',
      refutation: expect.arrayContaining(['c6d5']),
    });
  },
);

test('a try that allows mate is told so, with no figure', async () => {
  const { text } = await judged('r5k1/5ppp/8/8/8/8/5PPP/3Q2K1 w - - 0 1', 'better', 'd1d7');
  expect(text).toMatch(/\bmate\b.* 2\b/);
  expect(text).not.toMatch(/\d{3}/);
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
    text: expect.stringContaining('stalemate'),
  });
  expect(await playOn(spot, 'g1g7', game)).toMatchObject({ verdict: 'right', next: [] });
  const moves = ['g1g2', 'h8h7', 'g2g1', 'h7h8', 'g1g2', 'h8h7', 'g2g1', 'h7h8'];
  expect((await playOn({ ...spot, moves }, 'g1g2', game)).text).toContain('repetition');
});
