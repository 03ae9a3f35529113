import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameOf, LONG_GAMES } from '../../test/support/games.ts';
import { weights } from '../../test/support/model.ts';
import { ERROR_LABELS } from '../grading/labels.ts';
import { replayOf } from '../grading/steps.ts';
import { readWeights } from '../node/weights-file.ts';
import { featuresOf, ROW_COUNTS } from './features.ts';
import { ratingIn } from './level.ts';
import { Forecast } from './network.ts';
import { sharpnessIn } from './sharpness.ts';
import { parseWeights } from './weights.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../test/fixtures/trainer/${name}.json`, import.meta.url), 'utf8'));

test("the forward pass gives the trainer's answers, through castling, en passant, a promotion and a mate", () => {
  const [{ game, analysis }, answers] = [fixture('game'), fixture('answers')];
  const replay = replayOf(game);
  expect(answers.length).toBeGreaterThan(45);
  for (const { ply, blind, informed, risks } of answers) {
    const { score, line } = analysis.positions[ply];
    const forecast = new Forecast(weights(), replay, ply, { score, best: line[0] });
    const [played, level] = [forecast.moves.indexOf(game.moves[ply]), ratingIn(game, replay.positions[ply].turn)];
    expect(forecast.blindChancesAt(level)[played]).toBeCloseTo(blind, 4);
    expect(forecast.chancesAt(level)[played]).toBeCloseTo(informed, 4);
    const expected = line[0] === game.moves[ply] ? [0, 0, 0] : risks.map((risk) => expect.closeTo(risk, 4));
    expect(ERROR_LABELS.map((label) => forecast.riskOf(played, label, level))).toEqual(expected);
  }
});

const chancesIn = (game, level) => {
  const forecast = new Forecast(weights(), replayOf(game), game.moves.length);
  const chances = forecast.chancesAt(level);
  return Object.fromEntries(forecast.moves.map((uci, index) => [uci, chances[index]]));
};

test('Black is treated as White is', () => {
  const white = chancesIn(gameOf('1... Nxe4', 'r3k2r/pp3ppp/2n2n2/2b1p3/4P3/2N2N2/PPP2PPP/R3KB1R b KQkq - 0 1'), 1500);
  const black = chancesIn(gameOf('1. Nxe5', 'r3kb1r/ppp2ppp/2n2n2/4p3/2B1P3/2N2N2/PP3PPP/R3K2R w KQkq - 0 1'), 1500);
  const mirrored = (uci) => uci.replace(/\d/g, (rank) => String(9 - Number(rank)));
  expect(Object.keys(white).length).toBeGreaterThan(20);
  for (const [uci, chance] of Object.entries(white)) expect(black[mirrored(uci)]).toBeCloseTo(chance, 9);
});

test('stronger players more often see a fork, and nearly everybody takes a queen', () => {
  const fork = gameOf('20... Qd7', '6k1/pp3p1p/4q1p1/8/4N3/5P1P/PP3QP1/6K1 b - - 0 20');
  expect(chancesIn(fork, 2200).e4f6).toBeGreaterThan(chancesIn(fork, 700).e4f6 + 0.1);
  expect(chancesIn(gameOf('1. e4 e5 2. Nf3 Qg5'), 1500).f3g5).toBeGreaterThan(0.7);
});

test('the less time a side has, the less sure its likeliest move is', () => {
  const game = gameOf('1. e4 e5 2. Nf3 Qg5');
  const takes = (tags) => {
    const sharpness = sharpnessIn({ ...game, tags }).white;
    return Math.max(...new Forecast(weights(), replayOf(game), 4, { sharpness }).chancesAt(1500));
  };
  const [bullet, blitz, rapid] = ['60+0', '180+0', '600+0'].map((TimeControl) => takes({ TimeControl }));
  expect([bullet < blitz, blitz < rapid, takes({})]).toEqual([true, true, rapid]);
});

test('the facts of a position are rows of the weights, and tell nothing of the move that follows', () => {
  for (const game of LONG_GAMES.slice(0, 5)) {
    const replay = replayOf(game);
    for (const ply of game.moves.keys()) {
      const features = featuresOf(replay, ply);
      const soFar = { positions: replay.positions.slice(0, ply + 1), moves: game.moves.slice(0, ply) };
      expect(JSON.stringify(featuresOf(soFar, ply))).toBe(JSON.stringify(features));
      expect(features.board.every((row) => row >= 0 && row < ROW_COUNTS.board)).toBe(true);
      expect(features.moves.flat().every((row) => row >= 0 && row < ROW_COUNTS.move)).toBe(true);
    }
  }
});

test('a position with 218 moves has a chance for each', () => {
  const chances = Object.values(
    chancesIn({ fen: 'R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1', moves: [], result: '*' }, 1500),
  );
  expect([chances.length, chances.reduce((sum, chance) => sum + chance)]).toEqual([218, expect.closeTo(1, 9)]);
});

test('the weights are under 1.5 MB, and are refused if they are cut short, empty or have one bit changed', () => {
  const whole = readWeights();
  expect(whole.length).toBeLessThan(1.5e6);
  for (const bytes of [
    whole.subarray(0, 5000),
    new Uint8Array(),
    whole.map((byte, index) => (index === 9999 ? byte ^ 1 : byte)),
  ])
    expect(() => parseWeights(bytes)).toThrow(
      expect.objectContaining({ notice: expect.objectContaining({ code: 'modelUnusable' }) }),
    );
});
