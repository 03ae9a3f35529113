import { describe, expect, test } from 'vitest';
import { GAMES, historyFrom, repeat } from '../../../test/support/histories.ts';
import { figuresIn, SECOND_PERSON } from '../../../test/support/words.ts';
import { listIn } from '../../coaching/lists.ts';
import { Rate } from '../statistics.ts';
import { gradesOf } from './counts.ts';
import { againstInWords, againstUsual, cellAgainstOpponents, rateShader, toneOf } from './heat.ts';
import { findingMarks, marksOn } from './marks.ts';
import { parseSort, shortlist, sorted } from './rows.ts';
import { sheetOf } from './sheet.ts';

const AS_BLACK = { White: 'Rival', Black: 'Me' };
const ENDGAME = { FEN: '4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 50', SetUp: '1' };
const SPECS = [
  // 2.Bc4 is a blunder, and 2...Nf6 a mistake.
  ...repeat(3, { moves: '1. e4 e5 2. Bc4 Nf6 0-1', scores: [0, 0, 0, -300, -180] }),
  { moves: '1. d4 Nf6 1/2-1/2', scores: [0, 0, 60], tags: AS_BLACK },
  { moves: '1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 0-1', scores: [0, 0, 0, 0, 20, 20, 20], tags: AS_BLACK },
  // The last two moves are decided.
  { moves: '50. Kf1 Kf8 51. Kg1 Kg8 52. Kh1 Kh8 *', scores: [0, 0, 0, 0, 900, 600, 900], tags: ENDGAME },
];
const history = historyFrom(SPECS);
const counted = gradesOf(history);
const listOf = (id, of = history) => listIn({ history: of, goals: [], id });
const rowsOf = (sheet) =>
  ['overall', 'colors', 'openings', 'moveNumbers', 'phases', 'speeds'].flatMap((part) => sheet[part]);

describe('counting', () => {
  test('keeps families and colours apart, and scores the finished games', () => {
    const rows = sheetOf(counted, 'error').openings.map((row) => [
      `${row.name}, ${row.area.color}`,
      [row.games.count, row.wins.count, row.draws.count, row.losses.count, row.score],
      [row.own.count, row.own.moves, row.opponents.count, row.opponents.moves],
    ]);
    expect(rows).toEqual([
      ["Bishop's Opening, white", [3, 0, 0, 3, 0], [3, 6, 3, 6]],
      ['Indian Defense, black', [1, 0, 1, 0, 0.5], [1, 1, 0, 1]],
      ["King's Indian Defense, black", [1, 1, 0, 0, 1], [0, 3, 0, 3]],
      ['No named opening, white', [1, 0, 0, 0, null], [0, 2, 1, 2]],
    ]);
  });

  test('gives each undecided move one label and one band', () => {
    expect(counted.overall.own).toMatchObject({ moves: 12, counts: [7, 1, 1, 0, 3, 4] });
    expect(counted.decidedMoves).toBe(1);
    const bands = sheetOf(counted, 'blunder').moveNumbers;
    expect(bands.map(({ name, games, own }) => [name, games.count, own.moves])).toEqual([
      ['1–5', 5, 10],
      ['46–50', 1, 1],
      ['51+', 1, 1],
    ]);
  });

  test("takes each side's interval game by game", () => {
    const { own, opponents } = sheetOf(counted, 'blunder').colors[0];
    for (const [{ interval }, counts] of [
      [own, [1, 1, 1, 0]],
      [opponents, [0, 0, 0, 1]],
    ]) {
      const rate = new Rate();
      for (const count of counts) rate.addGame(count, 2);
      expect(interval).toEqual(rate.interval.map((end) => expect.closeTo(end, 4)));
    }
  });

  test.each(['centipawn', 'lichess'])('every count opens as many as it counts, on the %s scale', (scale) => {
    const scaled = { ...history, scale };
    const grades = gradesOf(scaled);
    const counts = grades.grades
      .flatMap((grade) => rowsOf(sheetOf(grades, grade)))
      .flatMap((row) => [row, ...(row.cells ?? [])])
      .flatMap(({ games, wins, draws, losses, own, opponents }) => [games, wins, draws, losses, own, opponents])
      .filter((each) => each && each.moves !== 0);
    expect(counts.length).toBeGreaterThan(300);
    expect(counts.map(({ list }) => [list, listOf(list, scaled)?.moments.length])).toEqual(
      counts.map(({ list, count }) => [list, count]),
    );
  });

  test("Lichess's scale has the errors only", () => {
    const scaled = { ...history, scale: 'lichess' };
    expect(gradesOf(scaled).grades).toEqual(['inaccuracy', 'mistake', 'blunder', 'error']);
    expect(listOf('grades/own-best', scaled)).toBeUndefined();
  });

  test('a history without games has an answer and no rows', () => {
    const sheet = sheetOf(gradesOf(historyFrom([])), 'best');
    expect(sheet).toMatchObject({ answer: [expect.any(String)], openings: [] });
  });
});

describe('a list', () => {
  test("holds the right side's moves, newest first", () => {
    const moments = (ply) => [2, 1, 0].map((game) => ({ gameId: `game ${game}`, ply }));
    expect(listOf('grades/own-blunder').moments).toEqual(moments(2));
    expect(listOf('grades/opponents-mistake').moments).toEqual(moments(3));
  });

  test.each([
    'grades/',
    'grades/own-good',
    'grades/games/band:2',
    'grades/games/band:x',
    'grades/games/opening:Indian',
  ])('%s is none', (id) => expect(listOf(id)).toBeUndefined());
});

describe('the answer', () => {
  const answerOn = (specs, isReader) => sheetOf(gradesOf(historyFrom(specs, isReader)), 'blunder').answer;

  test('quotes counted rates, in the third person of somebody else, and names no place in a few games', () => {
    const answer = answerOn(SPECS, false);
    expect(answer.map(figuresIn)).toEqual([[25, 3, 12, 37.5, 0, 8.3]]);
    expect(answer[0]).not.toMatch(SECOND_PERSON);
  });

  test('names a common opening and a band that stand out, and else says that none does', () => {
    expect(answerOn([...repeat(12, SPECS[0]), ...repeat(30, GAMES.levelDraw)])[1]).toMatch(
      /Bishop's Opening.*50\.0%.*1–5.*14\.3%.*0\.0%/,
    );
    const quiet = { ...SPECS[0], scores: [0, 0, 0, 0, 0] };
    expect(answerOn(repeat(12, quiet, GAMES.levelDraw))[1]).not.toMatch(/Opening|%/);
  });
});

describe('marks', () => {
  const found = (dimension, value, more) => ({
    dimension,
    value,
    color: null,
    early: false,
    grade: 'blunder',
    ...more,
  });
  const AREAS = {
    all: {},
    white: { color: 'white' },
    black: { color: 'black' },
    endgame: { phase: 'endgame' },
    blitz: { speed: 'blitz' },
    ...Object.fromEntries([1, 6, 11, 51].map((band) => [`from ${band}`, { band }])),
    'Indian white': { color: 'white', opening: 'Indian Defense' },
    'Indian black': { color: 'black', opening: 'Indian Defense' },
    "King's Indian": { color: 'black', opening: "King's Indian Defense" },
    ...Object.fromEntries([6, 11].map((band) => [`cell ${band}`, { color: 'black', opening: 'Indian Defense', band }])),
  };

  test.each([
    [found('color', 'black', { color: 'black' }), ['black']],
    [found('opening', 'Indian Defense'), ['Indian white', 'Indian black']],
    [found('opening', 'Indian Defense', { color: 'black', early: true }), ['Indian black', 'cell 6']],
    [found('opening', 'Indian Defense: Budapest Defense', { color: 'black', early: true }), ['Indian black']],
    [found('moveNumber', 5), ['from 6', 'from 11', 'from 51']],
    [found('moveNumber', 50), ['from 51']],
    [found('earlyMoves', 5), ['from 1']],
    [found('earlyMoves', 10), ['from 1', 'from 6']],
    [found('phase', 'endgame'), ['endgame']],
    [found('timeControl', 'blitz'), ['blitz']],
    [found('clock', 'short of time'), []],
    [found('color', 'black', { grade: 'error' }), []],
  ])('%j is on %j', (finding, expected) => {
    const marks = findingMarks({ findings: [finding], strengths: [] });
    expect(Object.keys(AREAS).filter((name) => marksOn(AREAS[name], 'blunder', marks).length > 0)).toEqual(expected);
  });

  test('keep their numbers from grade to grade, and the sheet says what is tested', () => {
    const findings = [found('clock', 'short of time'), found('color', 'white', { grade: 'error' })];
    const tested = { status: 'found', findings, strengths: [found('earlyMoves', 5)] };
    const sheet = sheetOf(counted, 'blunder', tested);
    expect(sheet.marks.map(({ number, kind }) => `${kind} ${number}`)).toEqual(['weakness 1', 'strength 2']);
    expect(rowsOf(sheet).flatMap(({ name, marks }) => marks.map((mark) => [name, mark]))).toEqual([['1–5', 2]]);
    const testing = [sheet, sheetOf(counted, 'mistake', tested), sheetOf(counted, 'best')].map((each) => each.testing);
    expect([new Set(testing).size, testing.map(figuresIn)]).toEqual([3, [[1], [], []]]);
    expect(sheetOf(counted, 'blunder').testing).toBeNull();
  });
});

describe('the heat map', () => {
  const of = (count, moves) => ({ count, moves });
  const column = { ...of(1000, 10_000), interval: [0.0943, 0.106] };

  test('shades the same ratio more deeply the more moves show it, and a thin cell never', () => {
    expect(
      [of(10, 19), of(4, 20), of(8, 40), of(12, 60), of(60, 300)].map((cell) => againstUsual(cell, column).shade),
    ).toEqual([0, 0, 1, 2, 3]);
    const clustered = { ...column, interval: [0.088, 0.112] };
    expect(againstUsual(of(60, 300), clustered).shade).toBe(2);
    expect(againstUsual(of(315, 3000), column).shade).toBe(0);
    expect(cellAgainstOpponents(of(30, 100), of(0, 19), column)).toEqual({ ratio: null, shade: 0 });
    const shadeOf = rateShader([of(10, 200), of(60, 200), of(9, 10)].map((cell) => [cell, column]));
    expect([of(10, 200), of(60, 200), of(9, 10)].map((cell) => shadeOf(cell, column))).toEqual([0, 3, 0]);
  });

  test('tells the direction without colour, and colours it by what is good', () => {
    expect(againstInWords(againstUsual(of(60, 300), column))).toBe('▲2.0×');
    expect(againstInWords(cellAgainstOpponents(of(6, 300), of(30, 300), column))).toBe('▼0.2×');
    expect([toneOf(2, true), toneOf(2, false), toneOf(-1, false)]).toEqual(['good-2', 'bad-2', 'good-1']);
  });
});

describe('order', () => {
  test('puts a row without a value last either way, and refuses an unknown column', () => {
    const scores = (text) => sorted(sheetOf(counted, 'error').openings, parseSort(text)).map(({ score }) => score);
    expect([scores('score'), scores('-score')]).toEqual([
      [0, 0.5, 1, null],
      [1, 0.5, 0, null],
    ]);
    expect(parseSort('constructor')).toBeUndefined();
  });

  test('keeps rare openings off the short list, unless they are marked', () => {
    const rows = [
      [40, 0.1, []],
      [30, 0.2, []],
      [10, 0.3, []],
      [6, 0.05, [1]],
      [1, 1, []],
    ].map(([count, rate, marks]) => ({ games: { count }, own: { rate }, marks }));
    expect(shortlist(rows, 2, parseSort('-own')).map(({ games }) => games.count)).toEqual([10, 30, 6]);
  });
});
