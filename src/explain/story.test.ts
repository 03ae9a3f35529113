import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { claimsIn, FAULTS_OF_STORIES } from '../../bench/story-claims.ts';
import { analysisOf, gamesOf, pgnOf } from '../../test/support/games.ts';
import { curve, HUNG, inventedGame, READER, SCORES, SHAPE_CASES, storyOf, told } from '../../test/support/stories.ts';
import { movesIn, SECOND_PERSON } from '../../test/support/words.ts';
import { wordsOf } from '../history/causes.ts';
import { clockUseOf } from './clock-use.ts';
import { decidingMoment } from './deciding.ts';
import { reviewGame } from './review.ts';
import { shapeOf } from './story.ts';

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
    ['is never a move made when already lost', [0, -320, -320, -1000, -1000], {}, 0],
    ['is never a move that leaves the player clearly better', [1000, 200, 200, -320, -320], {}, 2],
    ['is a flag in a level position', [300, 0, 0], { ending: 'time' }, 'ending'],
    ['is not a flag in a lost position', [0, -400, -400], { ending: 'time' }, 0],
    ['is a resignation when not lost', [0, -200, -200], {}, 'ending'],
    ['is a draw agreed when winning', [0, 0, 600], { result: '1/2-1/2', ending: 'agreement' }, 'ending'],
    ['is not a draw agreed when level', [0, 0, 100], { result: '1/2-1/2', ending: 'agreement' }, null],
    ['is no error that a draw made good', [0, -600, -600], { result: '1/2-1/2', ending: 'agreement' }, null],
    ['is missing where the score only drifts', [0, -40, -400, -440, -900], {}, null],
    ['is missing in a win', [0, -600, 600], { result: '1-0' }, null],
    ['is late for a player who converts little', [0, -290, -290, -900], { slope: 0.001 }, 2],
    ['is early for one who converts well', [0, -290, -290, -900], { slope: 0.005 }, 0],
  ])('%s', (_, scores, options, ply) => expect(decided(scores, options)).toBe(ply));
});

test('a loss is told to the reader, with the deciding move to try', () => {
  const story = storyOf(`${HUNG} 0-1`, { Termination: 'Normal' }, SCORES, { ...READER, color: 'white' });
  expect([story.isReader, story.shape, movesIn(story.text)]).toEqual([true, 'blunder', 'Ng5']);
  expect(story.moments).toMatchObject([{ ply: 4, kind: 'error', deciding: true, task: { ply: 4 } }]);
  expect(story.moments[0].task.prompt).not.toMatch(/Bb5|Qxg5/);
  expect(story.moments[0].advice).toBe(wordsOf('movedIntoAttack').advice);
});

test("a win turns on the opponent's error, and the task is to punish it", () => {
  const story = storyOf(`${HUNG} 0-1`, { Termination: 'Normal' }, SCORES, { ...READER, color: 'black' });
  expect(story.text).toMatch(/White.*3\.Ng5/);
  expect(story.moments).toMatchObject([{ ply: 4, deciding: true, advice: null, task: { ply: 5 } }]);
  expect(story.moments[0].text).toMatch(/\byou\b.*Qxg5/);
});

test('a chance that the opponent only missed sets no task', () => {
  const scores = [20, 20, 20, 20, [900, 'f3h4 g8f6'], [-500, 'h4d8 b1c3'], -500, -500];
  const story = storyOf('1. e4 e5 2. Nf3 Qh4 3. d3 Qd8 4. a3 0-1', {}, scores, { ...READER, color: 'black' });
  expect(story.moments.find(({ ply }) => ply === 4)).toMatchObject({ kind: 'error', task: null });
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
  expect(lost.moments[0].text).toMatch(/2:50.*2\.Nf3/);
  expect(lost.moments[0].advice).toBe(wordsOf('time').advice);
});

test('a draw that the winning side claims decides the game', () => {
  const tags = { FEN: '7k/8/8/8/8/8/8/K5Q1 w - - 0 1', Termination: 'Insufficient material' };
  const claimed = storyOf('1. Qg2 Kh7 1/2-1/2', tags, [900, 900, 900], { ...READER, color: 'white' });
  expect(claimed.moments).toMatchObject([{ kind: 'ending', deciding: true }]);
});

const decidingPly = ({ story }) => story.moments.find(({ deciding }) => deciding)?.ply ?? null;
const momentsOf = ({ story }) => story.moments.map(({ ply, kind }) => `${kind} ${ply}`);

test.each(SHAPE_CASES)('the shape of %s', (_, game, color, shape, ply) => {
  const commentary = told(inventedGame(game), color);
  expect([commentary.story.shape, decidingPly(commentary)]).toEqual([shape, ply]);
});

test('whatever the scores, a story is true of them with room to spare, and blames no move unfairly', () => {
  const runs = fc.array(fc.tuple(fc.integer({ min: -1000, max: 1000 }), fc.integer({ min: 1, max: 6 })), {
    minLength: 1,
    maxLength: 6,
  });
  const noise = fc.array(fc.integer({ min: -30, max: 30 }), { minLength: 41, maxLength: 41 });
  const [results, endings] = [fc.constantFrom('0-1', '1-0', '1/2-1/2', '*'), fc.constantFrom('Normal', 'Time forfeit')];
  const names = Object.keys(FAULTS_OF_STORIES).filter((name) => /^blames|four/.test(name));
  fc.assert(
    fc.property(runs, noise, results, endings, (runs, noise, result, ending) => {
      const scores = curve([0, 2], ...runs);
      const commentary = told(inventedGame({ scores, result, ending }));
      const other = scores.map((cp, index) => Math.max(-1000, Math.min(1000, cp + noise[index])));
      const claims = claimsIn(shapeOf(commentary.storyInput), commentary.storyInput, other);
      expect(claims.filter(({ miss, kind }) => miss > 0 && kind !== 'no blunder in a slide')).toEqual([]);
      expect(names.filter((name) => FAULTS_OF_STORIES[name](commentary))).toEqual([]);
      expect(commentary.story.text).not.toMatch(/null|undefined|NaN|move 0| 0 moves/);
    }),
    { numRuns: 300 },
  );
});

test('a score that stands for one move breaks a level stretch', () => {
  const { prelude } = shapeOf(told(inventedGame({ scores: curve([0, 3], [-300, 1], [0, 21], [-600, 4]) })).storyInput);
  expect(prelude).toMatchObject({ kind: 'even', stretch: { standing: 'level', from: 4, to: 24 } });
});

const shapeFrom = (...runs) => shapeOf(told(inventedGame({ scores: curve(...runs) })).storyInput);

test.each([
  [480, 'clearlyBetter'],
  [520, 'muchBetter'],
  [740, 'muchBetter'],
  [780, 'winning'],
])('a lead of %i by the quick scores is told as %s', (cp, standing) => {
  expect(shapeFrom([-300, 9], [-cp, 8]).finish).toMatchObject({ side: 'black', standing });
});

test('a comeback is told though the player fell behind again', () => {
  const { prelude, turn } = shapeFrom([0, 5], [-600, 5], [0, 5], [-120, 2], [-240, 4], [-800, 6]);
  expect([prelude, turn]).toMatchObject([{ kind: 'comeback', back: { side: 'white', to: 14 } }, null]);
});

test('a blunder that the last lead grew from is told once', () => {
  const { story } = told(inventedGame({ scores: curve([0, 5], [-100, 2], [-230, 4], [-515, 4], [-700, 6]) }));
  expect(story.text.match(/6\.f3/g)).toHaveLength(1);
});

test('a blunder that follows a smaller deciding error is told too', () => {
  expect(shapeFrom([0, 11], [-270, 8], [-550, 6])).toMatchObject({ turn: { ply: 10 }, finish: { gift: 18 } });
});

test('a lead that grows soon after a blunder is put down to it, and a later one is not', () => {
  const leadAfter = (plies) => shapeFrom([0, 5], [-450, plies], [-600, 5], [800, 5], [-800, 6]).leads[0];
  expect([leadAfter(4), leadAfter(10)]).toMatchObject([
    { standing: 'muchBetter', gift: 4 },
    { standing: 'muchBetter', gift: null },
  ]);
});

test("where no move decided a win, the opponent's blunder that the story gives a reason for is a key moment", () => {
  const commentary = told(inventedGame({ scores: curve([-270, 19], [-900, 8]) }), 'black');
  expect([momentsOf(commentary), decidingPly(commentary)]).toEqual([['error 18'], null]);
});

test.each([
  [[180, 170, 20, 10, 2], { kind: 'longThink', ply: 4, seconds: 150 }],
  [[150, 120, 90, 60, 30, 2], { kind: 'ranLow', ply: 8, seconds: 30, opponent: 171 }],
  [[180, 170, 160], { kind: 'stopped', seconds: 160 }],
])('a flag after the readings %j is put down to %j', (clocks, use) => {
  const game = inventedGame({ scores: curve([0, 2 * clocks.length + 1]), ending: 'Time forfeit', clocks });
  expect(clockUseOf(told(game).storyInput, 'white')).toEqual(use);
});

test('a pawn ending that is thrown away is a key moment, however many would do the same', () => {
  const moves = '40. Kd1 Kd8 41. Kc1 Kc8 42. Kb1 Kb8 43. Ka1 Ka8 44. a3 a6 45. h3 h6 0-1';
  const [game] = gamesOf(pgnOf({ FEN: '4k3/p6p/8/8/8/8/P6P/4K3 w - - 0 40' }, moves));
  const analysis = analysisOf([0, -250, 0, -250, 0, -250, -110, -730, 0, -900, -900, -900, -900]);
  const humanAt = (ply) => ({ played: 0.9, sound: ply === 6 ? 0.02 : 0.95 });
  const commentary = told({ game, analysis }, 'white', humanAt);
  expect(momentsOf(commentary)).toContain('error 6');
  expect(shapeOf(commentary.storyInput).turn).toMatchObject({ ply: 8, ending: 'pawn' });
});

test('the answer to a blunder keeps a place among three errors, though the blunder decided the game for a time', () => {
  const { game, analysis } = inventedGame({
    scores: curve([0, 3], [-300, 1], [0, 3], [-300, 1], [0, 2], [700, 5], [-700, 4]),
  });
  analysis.positions[10].line = [game.moves[10]];
  expect(momentsOf(told({ game, analysis }))).toEqual(['error 2', 'praise 10', 'error 14']);
});

describe('a check of the deciding move', () => {
  /** 10.b4 loses by the quick scores. The check gives the scores after the better move and after that one. */
  function checked(...scores) {
    const { game, analysis } = inventedGame({ scores: curve([0, 19], [-600, 10]) });
    const [better, played] = scores.map((cp) => ({ score: { cp }, line: ['a8a7'], nodes: 250_000 }));
    const checks = better && [{ ply: 18, better: 'a1a2', searches: { a1a2: better, b3b4: played }, choices: {} }];
    return told({ game, analysis: { ...analysis, checks } });
  }

  test('changes neither the shape nor the moments if it bears the scores out', () => {
    const [before, after] = [checked(), checked(-60, -400)].map((each) => [shapeOf(each.storyInput), momentsOf(each)]);
    expect(after).toEqual(before);
  });

  test('takes the blame off a move that it clears', () => {
    const commentary = checked(-590, -600);
    expect(commentary.moves[18].marks).toContain('cleared');
    expect([momentsOf(commentary), movesIn(commentary.story.text)]).toEqual([[], '']);
  });

  test('takes the blame off a move that it finds only a slip', () => {
    expect(movesIn(checked(-60, -130).story.text)).toBe('');
  });

  test('withdraws the word for a blunder that it finds only just one', () => {
    const faultAfter = (cp) => shapeOf(checked(-60, cp).storyInput).turn.fault;
    expect([faultAfter(-400), faultAfter(-280)]).toEqual(['blunder', 'error']);
  });

  test('withdraws the claim that it decided a game that was lost already', () => {
    expect(decidingPly(checked(-450, -900))).toBeNull();
  });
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
