import { expect, test } from 'vitest';
import { GAMES, historyFrom, repeat, withTags } from '../../test/support/histories.ts';
import { surveyLeaks } from './leaks.ts';
import { listIn } from './lists.ts';

const game = (moves) => ({ moves, scores: moves.split(' ').map(() => 0) });
const [WON, LOST] = ['1-0', '0-1'].map((result) => game(`d4 d5 c4 e6 ${result}`));
const sicilian = (result) => game(`e4 c5 c3 d5 ${result}`);
const leaksIn = (specs) => surveyLeaks(historyFrom(specs)).leaks;
const USUAL = [WON, LOST, WON, LOST, WON];

test('an opening that loses many games outranks a blunder that was made twice, though the engine likes it', () => {
  const specs = [...repeat(17, ...USUAL, ...['1-0', '0-1', '0-1'].map(sicilian)), ...repeat(2, GAMES.hungQueen)];
  const [first, second] = leaksIn(specs);
  expect([first, second]).toMatchObject([
    { kind: 'opening', opening: 'Sicilian Defense', color: 'white', games: 51, score: 1 / 3, ply: 2, afterOpening: 0 },
    { kind: 'habit', games: 2 },
  ]);
  // A part of the 13 points by which it is below the other games.
  expect([first.points > 3, first.points < 8]).toEqual([true, true]);
  expect(listIn({ history: historyFrom(specs), goals: [], id: first.list }).moments).toHaveLength(51);
});

test('the same score in a few games is drawn toward the average', () =>
  expect(leaksIn([...repeat(14, ...USUAL), ...repeat(3, ...USUAL, ...['1-0', '0-1', '0-1'].map(sicilian))])).toEqual(
    [],
  ));

test('losing to stronger players is no leak', () => {
  const rated = (BlackElo) => (spec) => withTags(spec, { WhiteElo: 1500, BlackElo });
  const theirs = ['1-0', '0-1', '0-1'].map(sicilian).map(rated(1700));
  expect(leaksIn(repeat(17, ...USUAL.map(rated(1500)), ...theirs))).toEqual([]);
});

test.each([
  ['is no longer played', repeat(30, ...USUAL)],
  ['goes well now', repeat(30, ...USUAL, ...['1-0', '0-1', '1-0'].map(sicilian))],
])('an opening that %s is no leak', (_, later) => {
  const earlier = repeat(30, ...USUAL, ...repeat(3, sicilian('0-1')));
  expect([leaksIn(earlier).length, leaksIn([...earlier, ...later]).length]).toEqual([1, 0]);
});

test('of two habits that the engine faults alike, the one that scores well comes last', () => {
  const slip = (moves) => ({ moves, scores: [0, 0, 0, -120] });
  const leaks = leaksIn(repeat(20, ...USUAL, slip('e4 e6 h4 1-0'), slip('e4 c6 a4 0-1')));
  expect(leaks.filter(({ kind }) => kind === 'habit').map(({ score, points }) => [score, points > 0])).toEqual([
    [0, true],
    [1, false],
  ]);
});
