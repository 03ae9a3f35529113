import { describe, expect, test } from 'vitest';
import { analysisOf, gamesOf, pgnOf } from '../../test/support/games.ts';
import { HUNG, READER, SCORES, storyOf } from '../../test/support/stories.ts';
import { figuresIn, movesIn, SECOND_PERSON } from '../../test/support/words.ts';
import { wordsOf } from '../history/causes.ts';
import { decidingMoment } from './deciding.ts';
import { reviewGame } from './review.ts';

describe('the deciding moment', () => {
  /** White moves first. Any drop of 50 by the mover is an error. */
  function decided(scores, { result = '0-1', ending = 'resignation', slope = 0.002 } = {}) {
    const errors = scores.slice(1).map((cp, ply) => {
      const [color, drop] = ply % 2 === 0 ? ['white', scores[ply] - cp] : ['black', cp - scores[ply]];
      return drop >= 50 ? color : null;
    });
    return decidingMoment({ result, ending, scores, errors }, 'white', slope)?.ply ?? null;
  }

  test.each([
    ['is the largest fall', [0, -100, -100, -700, -700, -900], {}, 2],
    ['is never an error that was made good', [0, -900, 0, -400, -400], {}, 2],
    ['counts only the part of an error that was not made good', [0, -900, -100, -500, -500], {}, 2],
    ['can be a win thrown away before the losing move', [900, 0, 0, -400, -400], {}, 0],
    ['is a flag in a level position', [300, 0, 0], { ending: 'time' }, 'ending'],
    ['is not a flag in a lost position', [0, -400, -400], { ending: 'time' }, 0],
    ['is a resignation when not lost', [0, -200, -200], {}, 'ending'],
    ['is a draw agreed when winning', [0, 0, 600], { result: '1/2-1/2', ending: 'agreement' }, 'ending'],
    ['is not a draw agreed when level', [0, 0, 100], { result: '1/2-1/2', ending: 'agreement' }, null],
    ['is no error that a draw made good', [0, -600, -600], { result: '1/2-1/2', ending: 'agreement' }, null],
    ['is missing where the score only drifts', [0, -40, -400, -440, -900], {}, null],
    ['is missing in a win', [0, -600, 600], { result: '1-0' }, null],
    ['is late for a player who converts little', [0, -300, -300, -900], { slope: 0.001 }, 2],
    ['is early for one who converts well', [0, -300, -300, -900], { slope: 0.005 }, 0],
  ])('%s', (_, scores, options, ply) => expect(decided(scores, options)).toBe(ply));
});

test('a loss is told to the reader, with the deciding move to try', () => {
  const story = storyOf(`${HUNG} 0-1`, { Termination: 'Normal' }, SCORES, { ...READER, color: 'white' });
  expect([story.isReader, movesIn(story.text), figuresIn(story.text)]).toEqual([true, 'Ng5', [3, 4]]);
  expect(story.moments).toMatchObject([{ ply: 4, kind: 'error', deciding: true, task: { ply: 4 } }]);
  expect(story.moments[0].text).toMatch(/3\.Ng5.*blunder.*your knight/);
  expect(story.moments[0].task.prompt).not.toMatch(/Bb5|Qxg5/);
  expect(story.moments[0].advice).toBe(wordsOf('movedIntoAttack').advice);
});

test("a win turns on the opponent's error, and the task is to punish it", () => {
  const story = storyOf(`${HUNG} 0-1`, { Termination: 'Normal' }, SCORES, { ...READER, color: 'black' });
  expect(story.text).toMatch(/White's 3\.Ng5.*White/);
  expect(story.moments).toMatchObject([{ ply: 4, deciding: true, advice: null, task: { ply: 5 } }]);
  expect(story.moments[0].text).toMatch(/White's knight.*\byou\b.*Qxg5/);
});

test.each([
  ['nobody in particular', undefined],
  ['somebody else', { color: 'white', isReader: false, slope: 0.002 }],
])('the game of %s is told in the third person', (_, viewpoint) => {
  const { side, text, moments } = storyOf(`${HUNG} 0-1`, { Termination: 'Normal' }, SCORES, viewpoint);
  expect(side).toBe('white');
  expect([text, ...moments.flatMap((moment) => [moment.text, moment.task.prompt])].join(' ')).not.toMatch(
    SECOND_PERSON,
  );
});

test('a flag in a good position decides the game, and the moment says where the time went', () => {
  const moves = '1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Nf3 {[%clk 0:00:10]} Nc6 {[%clk 0:02:58]}';
  const tags = { Termination: 'Time forfeit', TimeControl: '180' };
  const lost = storyOf(`${moves} 0-1`, tags, [20, 20, 20, 20, 20], { ...READER, color: 'white' });
  expect(lost.moments).toMatchObject([{ ply: 3, kind: 'ending', deciding: true, task: null }]);
  expect(lost.moments[0].text).toMatch(/170.*2\.Nf3/);
  expect(lost.moments[0].advice).toBe(wordsOf('time').advice);
});

test('a draw that the winning side claims decides the game', () => {
  const tags = { FEN: '7k/8/8/8/8/8/8/K5Q1 w - - 0 1', Termination: 'Insufficient material' };
  const claimed = storyOf('1. Qg2 Kh7 1/2-1/2', tags, [900, 900, 900], { ...READER, color: 'white' });
  expect(claimed.moments).toMatchObject([{ kind: 'ending', deciding: true }]);
});

test('an error in a game that was lost already decides nothing', () => {
  const { moments } = storyOf(`${HUNG} 0-1`, {}, [-300, -400, -400, -400, -550, -1000, -1000, -1000], {
    ...READER,
    color: 'white',
  });
  expect(moments.filter(({ deciding }) => deciding).map(({ ply }) => ply)).toEqual([0]);
});

test('there are at most three moments, in the order of the game, and one of them decides', () => {
  const moves = '1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. h3 h6 0-1';
  const best = ['g1f3', 'b1c3', 'e2e4', 'g2g3', 'h2h4', 'g2g4'];
  const scores = [...best.flatMap((move, index) => [[0, move], -150 - 50 * index]), -400];
  const { moments } = storyOf(moves, {}, scores, { ...READER, color: 'white' });
  expect(moments.map(({ ply, deciding }) => [ply, deciding])).toEqual([
    [6, false],
    [8, false],
    [10, true],
  ]);
});

test('a quiet draw and an unfinished game have a story and no deciding moment', () => {
  const [drawn, unfinished] = ['1/2-1/2', '*'].map((result) =>
    storyOf(`1. e4 e5 ${result}`, { Termination: 'Normal' }, [20, 20, 20]),
  );
  expect([drawn, unfinished]).toMatchObject(Array(2).fill({ text: expect.any(String), moments: [] }));
});

describe('with the model', () => {
  const [game] = gamesOf(
    pgnOf({}, '1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3 f6 7. g3 g6 8. h3 h6 9. Ra2 Ra7 *'),
  );
  const human = (more) => ({ level: 1200, likeliest: 'e4', played: 0.5, best: 0.5, sound: 0.5, ...more });
  const reviewed = (scores, humanAt) =>
    reviewGame({ ...game, bookPlies: 0 }, analysisOf(scores), 'centipawn', { ...READER, color: 'white' }, humanAt);

  test('of four like errors, the one that few avoid is no key moment', () => {
    const scores = [...Array(19).keys()].map((ply) => (ply % 4 === 1 && ply < 16 ? -250 : 0));
    const withBest = scores.map((cp, ply) => (ply % 4 === 0 ? [cp, game.moves[ply + 2] ?? ''] : cp));
    for (const hard of [0, 4, 8, 12]) {
      const { moments } = reviewed(withBest, (ply) => human({ sound: ply === hard ? 0.1 : 0.8 })).story;
      expect(moments.map(({ ply }) => ply)).toEqual([0, 4, 8, 12].filter((ply) => ply !== hard));
    }
  });

  test('the best move is praised where few play it and few play any good move', () => {
    const chances = { 2: { played: 0.1, sound: 0.9 }, 4: { played: 0.1, sound: 0.2 }, 6: { played: 0.4, sound: 0.4 } };
    const { story, moves } = reviewed([...game.moves.map((uci) => [0, uci]), 0], (ply) => human(chances[ply]));
    expect(moves.flatMap(({ praise }, ply) => (praise ? ply : []))).toEqual([4]);
    expect(story.moments).toMatchObject([{ ply: 4, kind: 'praise', task: { ply: 4 } }]);
  });
});
