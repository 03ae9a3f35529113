import { afterAll, describe, expect, test } from 'vitest';
import { sharedEngine } from '../../test/support/engine.ts';
import { analysisOf, gameOf, shortGames } from '../../test/support/games.ts';
import { Engine } from '../engine/engine.ts';
import { causeOf } from '../explain/diagnosis.ts';
import { factsAt } from '../explain/facts.ts';
import { reviewGame } from '../explain/review.ts';
import { analyseGame } from './analyse.ts';
import { analysisFromEvals } from './file-evals.ts';
import { probeErrors } from './probe.ts';

const engine = await Engine.start(sharedEngine);
afterAll(() => engine.stop());

describe.each([
  ['r1b1k2r/ppppn1p1/4Qp1p/1Bb5/5P2/2Pp4/PP4PP/RNB1K2R w KQkq - 0 13', 'Bc4', 'removedDefender'],
  ['rnb2r1k/pp1p1ppB/2p5/4P1N1/3P4/3Q4/PP3PqP/R3K2R w KQ - 0 16', 'O-O-O', 'ignoredThreat'],
  ['1n1qk3/4r2p/2p1p2B/4P3/1p3Q2/5P2/Pp2RPK1/8 b - - 0 28', 'b1=Q', 'ignoredTactic'],
  // These two are all but lost already, so a shorter search may see no error, or punish it in another way.
  ['r1b1k2r/2q2p1p/p1N1p1p1/3p1n2/3P4/1PN4P/2P2PP1/R2Q1RK1 w kq - 1 17', 'Na7', 'movedIntoAttack', ['quick', 'deep']],
  ['2b5/1r4kp/p5p1/2pB4/P2pPR2/1P1P4/2P3PP/6K1 b - - 0 25', 'g5', 'ignoredThreat', ['standard', 'deep']],
])('with the real engine, %s %s is counted as %s', (fen, move, cause, efforts = ['quick', 'standard']) =>
  test.each(efforts)('at %s effort', async (effort) => {
    const game = gameOf(move, fen);
    expect(causeOf(factsAt({ game, analysis: await analyseGame(game, engine, effort) }, 0, null))).toBe(cause);
  }),
);

test('a move that takes a pawn has not missed winning that pawn, and a knight that is won back is not lost', async () => {
  const game = gameOf('3... Nxe4', 'rnbqkb1r/pppp1ppp/5n2/4N3/4P3/8/PPPP1PPP/RNBQKB1R b KQkq - 0 3');
  // A long search finds the move no error, so the scores are those of one that does.
  const scores = analysisOf([
    [30, 'd7d6 e5f3 f6e4 d2d4 d6d5 f1d3'],
    [140, 'd1e2 d8e7 e2e4 d7d6 d2d4 d6e5 d4e5 b8c6'],
  ]);
  const analysis = { ...scores, probes: await probeErrors(game, scores, engine) };
  const { allowed, missed } = factsAt({ game, analysis }, 0, null);
  expect([missed, allowed?.line.gain > 1]).toEqual([null, false]);
});

test('probes move no label, and are the same when they are made later', async () => {
  const games = shortGames(3);
  const analyses = [];
  for (const game of games) analyses.push(await analyseGame(game, engine, 'quick'));
  expect(analyses.flatMap(({ probes }) => probes).length).toBeGreaterThan(0);
  for (const [index, { probes, ...scores }] of analyses.entries()) {
    const graded = (analysis) =>
      reviewGame(games[index], analysis, 'centipawn').moves.map(({ label, loss, best }) => [label, loss, best]);
    expect(graded({ ...scores, probes })).toEqual(graded(scores));
    expect(await probeErrors(games[index], scores, engine)).toEqual(probes);
  }
});

test("a file's scores get a better move and a cause, and keep their labels", async () => {
  const game = gameOf(
    '1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Qh5 {[%eval -0.1]} Nc6 {[%eval -0.1]} 3. Qxf7+ {[%eval -7]} *',
  );
  const scores = analysisFromEvals(game);
  const [before, after] = [scores, { ...scores, probes: await probeErrors(game, scores, engine) }].map(
    (analysis) => reviewGame(game, analysis, 'centipawn').moves,
  );
  expect(before[4]).toMatchObject({ label: 'blunder', best: null, cause: null });
  expect(after[4]).toMatchObject({ best: expect.any(String), cause: 'losingCapture' });
  expect(after.map(({ label, loss }) => [label, loss])).toEqual(before.map(({ label, loss }) => [label, loss]));
});

test('a piece that is simply taken costs no search, and an answer to another question is not kept', async () => {
  const asked = [];
  const ignoresSearchmoves = {
    newGame: async () => {},
    search: async (request) => [{ score: { cp: 0 }, line: asked.push(request) && ['e1d2'], depth: 1, nodes: 1 }],
  };
  const probed = (move, fen, reply) =>
    probeErrors(
      gameOf(move, `${fen} b - - 0 1`),
      analysisOf([
        [0, 'e8d7 e1e2 d7e6 e2f3'],
        [600, reply],
      ]),
      ignoresSearchmoves,
    );
  expect([await probed('Nd4', '4k3/p7/2n5/8/8/4P3/8/4K3', 'e3d4 e8e7'), asked]).toEqual([[], []]);
  expect(await probed('h6', 'r3k3/7p/8/3N4/8/8/8/4K3', 'd5c7 e8d7 c7a8 d7c8 e1e2')).toEqual([]);
  expect(asked.map(({ only }) => only)).toEqual([['d5c7']]);
});
