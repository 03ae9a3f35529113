import { createHash } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { sharedAnalyst } from '../../test/support/engine.ts';
import { gameOf, shortGames } from '../../test/support/games.ts';
import { embeddedAnalyst } from '../../test/support/session.ts';
import { EFFORTS } from '../chess/evaluation.ts';
import { legalLine } from '../chess/notation.ts';
import { positionAt } from '../chess/position.ts';
import { reviewGame } from '../explain/review.ts';
import { isError } from '../grading/labels.ts';
import { scoreGame } from './analyse.ts';
import { analysisFromEvals } from './file-evals.ts';
import { RECIPE_VERSION, RECIPES } from './recipes.ts';

const analyst = await sharedAnalyst();
afterAll(() => analyst.close());

// Deep effort differs only in its numbers, which the fingerprint holds.
describe.each(['quick', 'standard'])('with the real engine at %s effort', (effort) => {
  const review = async (moves, fen) => {
    const game = gameOf(moves, fen);
    return reviewGame(game, await analyst.analyse(game, effort), 'centipawn');
  };

  test("fool's mate", async () => {
    const { moves } = await review('1.f3 e5 2.g4 Qh4#');
    expect(moves[2]).toMatchObject({ label: 'blunder', eval: { mate: -1 }, motifs: ['mate'] });
    expect(moves[2].marks).toContain('allowed mate');
    expect(moves[3]).toMatchObject({ label: 'best', eval: null });
    expect(moves.filter((move) => move.color === 'black')).toHaveLength(2);
  });

  test('a slower mate is excellent, and stalemate a blunder', async () => {
    const fen = '7k/8/5K2/8/8/8/8/6Q1 w';
    expect((await review('1.Qg2 Kh7 2.Qg7#', fen)).moves[0].label).toBe('excellent');
    expect((await review('1.Qg6', fen)).moves[0]).toMatchObject({ label: 'blunder', eval: { cp: 0 } });
  });

  test('a game that starts with Black at move 30', async () => {
    const { moves } = await review('30...cxd4', '6k1/8/8/2p5/3Q4/8/6P1/6K1 b - - 0 30');
    expect(moves).toMatchObject([{ color: 'black', number: 30, label: 'best' }]);
  });

  test('a repetition throws the win away in that game only', async () => {
    const fen = '6k1/8/8/8/8/8/8/3Q2K1 b';
    const drawn = await review('1...Kh8 2.Qd2 Kg8 3.Qd1 Kh8 4.Qd2 Kg8 5.Qd1 1/2-1/2', fen);
    expect(drawn.moves.at(-1).label).toBe('blunder');
    const last = (await review('1...Kh8 2.Qd2 Kg8 3.Qd1', fen)).moves.at(-1);
    expect(last.eval.mate ?? last.eval.cp - 499).toBeGreaterThan(0);
  });

  test('a move is not blamed for a mate that was already forced', async () => {
    const fen = '2r5/1p1n3p/pp1p1p2/3PpPk1/PP4P1/2P2P2/2B2KP1/7R b - - 4 33';
    expect(isError((await review('33...e4 34.Kg3 Rxc3 35.Rh5#', fen)).moves[0].label)).toBe(false);
  });

  test('odds are not the first move’s fault', async () => {
    const { moves, opening } = await review('1.d4 d5', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1');
    expect(moves[0].label).not.toBe('blunder');
    expect(opening).toBeNull();
  });
});

test("castling is the engine's choice in either spelling, in Chess960 too", async () => {
  const game = gameOf('1. O-O', '5k2/8/8/8/8/8/8/4K2R w K - 0 1');
  expect(['e1g1', 'e1h1'].map((uci) => legalLine(positionAt(game, 0), [uci]))).toEqual([game.moves, game.moves]);
  const shuffled = gameOf('1. O-O-O+ Ke7 2. Kxb2', '3k4/8/8/8/8/8/1r6/R4K2 w A - 0 1');
  const { moves } = reviewGame(shuffled, await analyst.analyse(shuffled, 'quick'), 'centipawn');
  expect(moves[0]).toMatchObject({ best: 'O-O-O+', label: 'best' });
});

test('openings are named by position', () => {
  expect(gameOf('1.e4 c6 2.d4 d5 3.e5 c5 4.dxc5 e6').opening.family).toBe('Caro-Kann Defense');
  expect(gameOf('1.c4 d5 2.d4').opening.family).toBe("Queen's Gambit");
});

test("a file's scores serve only if every unfinished position has one", () => {
  const scored = '1. f3 {[%eval -0.6]} e5 {[%eval -0.5]} 2. g4 {[%eval #-1]} Qh4#';
  const scores = analysisFromEvals(gameOf(scored)).positions.map((position) => position?.score);
  expect(scores).toEqual([{ cp: 15 }, { cp: -60 }, { cp: -50 }, { mate: -1 }, undefined]);
  expect(analysisFromEvals(gameOf(scored.replace('{[%eval -0.5]}', '')))).toBeUndefined();
});

test('results are the same on any number of engines, in any order', async () => {
  const games = shortGames(3);
  const pair = await embeddedAnalyst(2);
  const forwards = await Promise.all(games.map((game) => analyst.analyse(game, 'quick')));
  const backwards = await Promise.all(games.toReversed().map((game) => pair.analyse(game, 'quick')));
  await pair.close();
  expect(backwards.toReversed()).toEqual(forwards);
});

// If this fails, analysis has changed: raise RECIPE_VERSION, measure again, and put the new fingerprint here.
test('the fingerprint of each effort', async () => {
  const game = gameOf('1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#');
  // One game does not meet every number of a recipe, so those count by themselves.
  const hash = createHash('sha256').update(JSON.stringify(RECIPES));
  for (const effort of EFFORTS) {
    const analysis = await analyst.analyse(game, effort);
    expect(analysis.recipe).toBe(RECIPE_VERSION);
    hash.update(JSON.stringify(analysis.positions));
  }
  expect(`${RECIPE_VERSION} ${hash.digest('hex').slice(0, 16)}`).toBe('5 d247ee74fed68045');
});

test("at quick effort, a score that the engine's own choice contradicts is searched again", async () => {
  const game = gameOf('1. e4 e5 2. Nf3');
  const misjudgesOnePosition = {
    name: 'Test engine',
    newGame: async () => {},
    async search({ position, limit: { nodes } }) {
      const ply = 2 * (position.fullmoves - 1) + Number(position.turn === 'black');
      const cp = ply === 1 && nodes <= RECIPES.quick.rounds[0].nodes ? 0 : 480;
      return [{ score: { cp }, line: [['e2e4', 'c7c5', 'g1f3', 'b8c6'][ply]], depth: 5, nodes }];
    },
  };
  const { moves } = reviewGame(game, await scoreGame(game, misjudgesOnePosition, 'quick'), 'centipawn');
  expect(moves.map(({ label }) => label)).toEqual(['best', 'best', 'best']);
});
