import { describe, expect, test } from 'vitest';
import { analysisOf, gamesOf, pgnOf } from '../../test/support/games.ts';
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

const HUNG = '1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 4. d3';
const SCORES = [20, 20, 20, 20, [20, 'f1b5'], [-500, 'd8g5 d2d3'], -500, -500];
const READER = { isReader: true, slope: 0.002 };

function storyOf(moves, tags, scores, viewpoint) {
  const [game] = gamesOf(pgnOf(tags, moves));
  return reviewGame(game, analysisOf(scores), 'centipawn', viewpoint).story;
}

test('a loss is told to the reader, with the deciding move to try', () => {
  const story = storyOf(`${HUNG} 0-1`, { Termination: 'Normal' }, SCORES, { ...READER, color: 'white' });
  expect(story.text).toBe(
    'The game was level up to move 3. The deciding move was your 3.Ng5, which put the knight where it could be taken. ' +
      'You resigned at move 4.',
  );
  expect(story.moments).toMatchObject([{ ply: 4, kind: 'error', deciding: true, task: { ply: 4 } }]);
  expect(story.moments[0].text).toMatch(/^3\.Ng5 was a blunder\. This puts your knight on g5/);
  expect(story.moments[0].task.prompt).not.toMatch(/Bb5|Qxg5/);
  expect(story.moments[0].advice).toMatch(/Before you let go of a piece/);
});

test("a win turns on the opponent's error, and the task is to punish it", () => {
  const story = storyOf(`${HUNG} 0-1`, { Termination: 'Normal' }, SCORES, { ...READER, color: 'black' });
  expect(story.text).toMatch(/The deciding move was White's 3\.Ng5, .* White resigned at move 4\.$/);
  expect(story.moments).toMatchObject([{ ply: 4, deciding: true, advice: null, task: { ply: 5 } }]);
  expect(story.moments[0].text).toMatch(/White's knight on g5.* In the game you found Qxg5\.$/);
});

test.each([
  ['nobody in particular', undefined],
  ['somebody else', { color: 'white', isReader: false, slope: 0.002 }],
])('the game of %s is told in the third person', (_, viewpoint) => {
  const { side, text, moments } = storyOf(`${HUNG} 0-1`, { Termination: 'Normal' }, SCORES, viewpoint);
  expect(side).toBe('white');
  expect([text, ...moments.flatMap((moment) => [moment.text, moment.task.prompt])].join(' ')).not.toMatch(/\byour?\b/i);
});

test('a flag in a good position decides the game, and the moment says where the time went', () => {
  const moves = '1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Nf3 {[%clk 0:00:10]} Nc6 {[%clk 0:02:58]}';
  const tags = { Termination: 'Time forfeit', TimeControl: '180' };
  const lost = storyOf(`${moves} 0-1`, tags, [20, 20, 20, 20, 20], { ...READER, color: 'white' });
  expect(lost.text).toMatch(/You ran out of time at move 3\. The clock decided it, not a move\.$/);
  expect(lost.moments).toMatchObject([{ ply: 3, kind: 'ending', deciding: true, task: null }]);
  expect(lost.moments[0].text).toMatch(/the game was level\. Your longest think was 170 seconds, on 2\.Nf3\.$/);
  expect(lost.moments[0].advice).toMatch(/clock/);
});

test('a draw that the winning side claims is told as its own doing, and an unknown ending as unknown', () => {
  const tags = { FEN: '7k/8/8/8/8/8/8/K5Q1 w - - 0 1', Termination: 'Insufficient material' };
  const claimed = storyOf('1. Qg2 Kh7 1/2-1/2', tags, [900, 900, 900], { ...READER, color: 'white' });
  expect(claimed.text).toContain('You took a draw at move 1, when Black had too little left to mate with');
  expect(claimed.moments).toMatchObject([{ kind: 'ending', deciding: true }]);
  expect(storyOf('1. e4 e5 1-0', { Termination: 'Unknown' }, [20, 20, 20]).text).toContain('does not say how it ended');
});

test('a draw by time forfeit is a flag only where the other side could not mate', () => {
  const told = (tags, moves) =>
    storyOf(`${moves} 1/2-1/2`, { ...tags, Termination: 'Time forfeit' }, [600, 600, 600], {
      ...READER,
      color: 'white',
    }).text;
  expect(told({ FEN: '7k/8/8/8/8/8/8/K5Q1 w - - 0 1' }, '1. Qg2 Kh7')).toContain(
    'You ran out of time at move 2, but Black had too little left to mate with',
  );
  expect(told({}, '1. e4 e5')).toContain('A player left the game at move 1, and the other took a draw');
});

test('an error in a game that was lost already decides nothing', () => {
  const { moments } = storyOf(`${HUNG} 0-1`, {}, [-300, -400, -400, -400, -550, -1000, -1000, -1000], {
    ...READER,
    color: 'white',
  });
  expect(moments.filter(({ deciding }) => deciding).map(({ ply }) => ply)).toEqual([0]);
});

test.each([
  [[0, 0, 400, 400, 400, 400, 0, -600], 'You were much better at move 2, but by move 4 the game was level.'],
  [[0, 0, 200, 200, 200, 200, 200, -600], "You took the lead after Black's 1...e5, and by move 4 you were better."],
  [[0, -150, -150, -150, -150, -150, -150, -900], 'You fell behind with 1.e4, and by move 4 you were worse.'],
  [[400, 400, 400, -400, -400, -400, 400, -900], 'The lead changed hands, and by move 4 you were much better.'],
])('the course %j is told as "%s"', (scores, sentence) =>
  expect(storyOf(`${HUNG} 0-1`, {}, scores, { ...READER, color: 'white' }).text).toContain(sentence),
);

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
  expect(drawn).toMatchObject({
    text: expect.stringMatching(/No single move decided it\. It was drawn by agreement/),
    moments: [],
  });
  expect(unfinished).toMatchObject({
    text: expect.stringMatching(/The moves stop at move 1, with no result\.$/),
    moments: [],
  });
});
