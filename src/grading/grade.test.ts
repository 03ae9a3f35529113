import { describe, expect, test } from 'vitest';
import { analysisOf, gameOf } from '../../test/support/games.ts';
import { describeScore, formatScore } from '../chess/score.ts';
import { gradeMoves, labelOn, lossOn } from './grade.ts';
import { accuracyOf, labelOf } from './labels.ts';
import { isDecided, lossBetween } from './loss.ts';

const score = (value) => (typeof value === 'number' ? { cp: value } : { mate: Number(value.slice(1)) });
const grade = (game, scores, scale = 'centipawn') => gradeMoves(game, analysisOf(scores), scale);

test.each([
  [0, 'best'],
  [9, 'best'],
  [10, 'excellent'],
  [49, 'excellent'],
  [50, 'inaccuracy'],
  [99, 'inaccuracy'],
  [100, 'mistake'],
  [199, 'mistake'],
  [200, 'blunder'],
  [2000, 'blunder'],
])('a loss of %i is %s, for either colour', (loss, label) => {
  expect(labelOf(loss)).toBe(label);
  const { moves } = grade(gameOf('1. e4 e5'), [1000, 1000 - loss, 1000]);
  expect(moves.map((move) => [move.loss, move.label])).toEqual([
    [loss, label],
    [loss, label],
  ]);
});

test('accuracy is 100 less the mean penalty', () => {
  expect(accuracyOf([100, 100, ...Array(18).fill(0)])).toBe(90);
  expect(accuracyOf([100, 100, ...Array(78).fill(0)])).toBe(97.5);
  const { accuracy, acpl } = grade(gameOf('1. e4 e5 2. d4 d5'), [0, -50, 50, -150, -130]);
  expect(accuracy).toEqual({ white: 37.5, black: 70 });
  expect(acpl).toEqual({ white: 125, black: 60 });
});

test('a player with no moves has no accuracy', () => {
  expect(grade(gameOf('1. e4 *'), [20, 20])).toMatchObject({
    accuracy: { white: 100, black: null },
    acpl: { black: null },
  });
});

test.each([
  ['a higher score afterwards', 20, 90, 0],
  ['a long mate becoming a won position', '#6', 500, 10],
  ['a long mate becoming less than that', '#6', 499, 501],
  ['a won position becoming a long mate', 700, '#9', 0],
  ['a lost position becoming a long mate', -500, '#-6', 10],
  ['a long mate against becoming a lost position', '#-8', -600, 0],
  ['a mate in 5 given up', '#5', 700, 300],
  ['a mate in 5 given up beyond the cap', '#5', 1500, 50],
  ['a mate in 5 allowed beyond the cap', -1200, '#-5', 50],
  ['a mate allowed from a level position', 0, '#-1', 1000],
  ['a mate turned into being mated', '#2', '#-2', 2000],
  ['the fastest mate', '#3', '#2', 0],
  ['a slower mate', '#2', '#2', 10],
  ['worse only beyond the cap', 1500, 1100, 10],
  ['being mated sooner', '#-5', '#-1', 0],
])('loss for %s', (_, before, after, loss) => expect(lossBetween(score(before), score(after))).toBe(loss));

test.each([
  [500, 500, true],
  [500, 499, false],
  [-500, '#-3', true],
  [-499, -900, false],
  [600, -600, false],
])('from %s to %s is decided: %s', (before, after, decided) =>
  expect(isDecided(score(before), score(after))).toBe(decided),
);

test("the engine's choice loses nothing, whatever the next search says", () => {
  expect(grade(gameOf('1. e4 *'), [[30, 'e2e4'], -60]).moves[0]).toMatchObject({ label: 'best', loss: 0 });
});

test('the only legal move loses nothing', () => {
  const [move] = grade(gameOf('1... Kh7 *', 'R6k/8/5K2/8/8/8/8/8 b - - 0 1'), [300, '#2']).moves;
  expect(move).toMatchObject({ forced: true, loss: 0 });
});

test('the rules score insufficient material and a fifty-move draw', () => {
  expect(grade(gameOf('1. Kxb2 1/2-1/2', '7k/8/8/8/8/8/1p6/K7 w - - 0 1'), [0, null]).moves[0].after).toEqual({
    cp: 0,
  });
  expect(grade(gameOf('80. Qd2 1/2-1/2', '6k1/8/8/8/8/8/8/3Q2K1 w - - 99 80'), [700, null]).moves[0].label).toBe(
    'blunder',
  );
});

describe("Lichess's scale", () => {
  test.each([
    [0, -54, 'none'],
    [0, -55, 'inaccuracy'],
    [0, -110, 'inaccuracy'],
    [0, -111, 'mistake'],
    [0, -168, 'mistake'],
    [0, -169, 'blunder'],
    ['#2', 700, 'blunder'],
    ['#2', 701, 'mistake'],
    ['#2', 999, 'mistake'],
    ['#2', 1000, 'inaccuracy'],
    ['#2', '#7', 'none'],
    [-700, '#-3', 'blunder'],
    [-701, '#-3', 'mistake'],
    [-1000, '#-3', 'inaccuracy'],
  ])('from %s to %s is %s', (before, after, label) => {
    const game = gameOf('1. Qd2 *', '6k1/8/8/8/8/8/8/3Q2K1 w - - 0 1');
    expect(grade(game, [before, after], 'lichess').moves[0].label).toBe(label);
  });
});

test.each([
  [29, 'equal'],
  [30, 'slight edge for White'],
  [79, 'slight edge for White'],
  [80, 'small advantage for White'],
  [149, 'small advantage for White'],
  [150, 'clear advantage for White'],
  [299, 'clear advantage for White'],
  [-300, 'large advantage for Black'],
  [499, 'large advantage for White'],
  [500, 'winning for White'],
  [899, 'winning for White'],
  [-900, 'decisive for Black'],
  ['#-2', 'Black mates in 2'],
])('%s in words is "%s"', (value, words) => expect(describeScore(score(value))).toBe(words));

test('scores are shown in pawns, and mates as mates', () => {
  expect([35, -120, 0, '#4', '#-2'].map((value) => formatScore(score(value)))).toEqual([
    '+0.35',
    '-1.20',
    '0.00',
    '#4',
    '#-2',
  ]);
});

test.each([
  ['centipawn', 'mistake', 100],
  ['lichess', 'none', 100],
])('one step is graded on the %s scale as it is within a game', (scale, label, loss) => {
  const [, move] = grade(gameOf('1. e4 e5'), [600, 600, 700], scale).moves;
  expect([labelOn(scale, move), lossOn(scale, move)]).toEqual([label, loss]);
  expect(move).toMatchObject({ label, loss });
});

test("the engine's own choice loses nothing on the centipawn scale only", () => {
  const [, move] = grade(gameOf('1. e4 e5'), [0, [0, 'e7e5'], 30]).moves;
  expect([lossOn('centipawn', move), lossOn('lichess', move)]).toEqual([0, 30]);
});
