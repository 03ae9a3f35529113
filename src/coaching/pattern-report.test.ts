import { describe, expect, test } from 'vitest';
import { inventHistory, PLANTS } from '../../bench/invented-history.ts';
import { analysisOf, gamesOf, LONG_GAMES, pgnOf } from '../../test/support/games.ts';
import { causeOf, saying } from '../../test/support/words.ts';
import { findPatterns } from '../index.ts';
import { sayWith } from '../notices/notice.ts';
import { reportOn, surveyOf } from './pattern-report.ts';

const say = sayWith({});
const from = (games, more) => ({ open: (id) => games.get(id), say, leftOut: [], goals: [], ...more });

function reportFor(plant, seed, games = 500) {
  const { history, analysed } = inventHistory(LONG_GAMES, games, plant, seed);
  return reportOn(surveyOf(history), from(analysed));
}

test('a strong weakness as Black is one finding, with evidence that adds up, and the report repeats', () => {
  const plant = { factor: ({ color }) => (color === 'black' ? 3 : 1) };
  const report = reportFor(plant, 1);
  expect(report.findings).toMatchObject([
    { dimension: 'color', value: 'black', grade: 'blunder', games: 250, recent: 'holds' },
  ]);
  const [{ rate, count, moves, interval, cost, examples }] = report.findings;
  expect(rate).toBe(count / moves);
  expect([interval[0] < rate, rate < interval[1], cost > 0]).toEqual([true, true, true]);
  expect(examples.map((example) => example.color)).toEqual(['black', 'black', 'black']);
  expect(reportFor(plant, 1)).toEqual(report);
});

test('fewer blunders in an opening is a strength', () => {
  const report = reportFor({ factor: ({ game }) => (game.opening?.family === 'French Defense' ? 0.25 : 1) }, 2);
  expect(report).toMatchObject({ findings: [], strengths: [{ value: 'French Defense' }] });
});

test('a handful of games is too few', () => {
  expect(reportFor(PLANTS['2x in a 50-game opening'], 1, 12)).toMatchObject({ status: 'tooFewGames', findings: [] });
});

describe('a survey', () => {
  const factor = ({ game, color }) => (color === 'black' ? 3 : game.opening?.family === 'Italian Game' ? 0.05 : 1);
  const { history, analysed } = inventHistory(LONG_GAMES, 500, { factor }, 1);
  const survey = surveyOf(history);
  const report = reportOn(survey, from(analysed));

  test('crosses threads, as its history does', () => {
    expect(structuredClone(surveyOf(structuredClone(history)))).toStrictEqual(survey);
  });

  test('opens only the few games that its report shows, each once', () => {
    const opened = [];
    const open = (id) => opened.push(id) && analysed.get(id);
    expect(reportOn(survey, from(analysed, { open }))).toEqual(report);
    expect(new Set(opened).size).toBe(opened.length);
    expect(opened.length).toBeLessThan(analysed.size / 4);
  });

  test('passes over the examples and repeats of a game that has gone', () => {
    const gone = [report.findings[0].examples[0].gameId, report.repeats[0].gameId];
    const isKept = ({ gameId }) => !gone.includes(gameId);
    const without = reportOn(survey, from(new Map([...analysed].filter(([id]) => !gone.includes(id)))));
    expect(without.findings[0]).toEqual({
      ...report.findings[0],
      examples: report.findings[0].examples.filter(isKept),
    });
    expect(without.repeats).toEqual(report.repeats.filter(isKept));
  });

  test("has its notes worded by the caller's face, after those on what was left out", () => {
    const leftOut = [
      { code: 'notAnalysedYet', games: 1200 },
      { code: 'otherEvaluator', games: 1, evaluator: 'A' },
    ];
    expect(
      reportOn(survey, from(analysed, { say: sayWith({ notAnalysedYet: () => 'Wait.' }), leftOut })).notes,
    ).toEqual([
      `${causeOf('notAnalysedYet', leftOut[0])} Wait.`,
      say(leftOut[1]),
      say(survey.notes.find(({ code }) => code === 'decidedMoves')),
    ]);
  });
});

const analysed = (moves, scores, index, evaluator) => ({
  game: gamesOf(pgnOf({ White: 'Me', Black: `Rival ${index}` }, moves))[0],
  analysis: analysisOf(scores, 'quick', evaluator),
});

test('a repeat is found by any move order, and a book gambit is marked', () => {
  const scores = [0, 0, 0, 0, [0, 'd2d4'], -300];
  const { repeats } = findPatterns([
    analysed('1. e4 e5 2. Nf3 Nc6 3. Ng5', scores, 1),
    analysed('1. Nf3 Nc6 2. e4 e5 3. Ng5', scores, 2),
    analysed('1. e4 e5 2. Nf3 Nc6 3. Nh4', scores, 3),
    analysed('1. e4 e5 2. f4', [0, 0, [0, 'g1f3'], -60], 4),
    analysed('1. e4 e5 2. f4', [0, 0, [0, 'g1f3'], -60], 5),
  ]);
  expect(repeats).toMatchObject([
    { san: 'Ng5', best: 'd4', times: 2, gambit: null },
    { san: 'f4', times: 2, gambit: "King's Gambit" },
  ]);
});

test('evaluators are never mixed, and decided moves are left out of rates', () => {
  const report = findPatterns([
    analysed('1. e4', [900, 600], 1, 'A'),
    analysed('1. e4', [0, 0], 2, 'A'),
    analysed('1. e4', [0, -300], 3, 'B'),
  ]);
  expect(report).toMatchObject({
    games: 2,
    evaluator: 'A',
    breakdown: { overall: { moves: 1, errorRate: 0, accuracy: 50 } },
  });
  expect(report.notes[0]).toEqual(saying('otherEvaluator', { games: 1, evaluator: 'A' }));
});
