import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analysedGames, GAMES, historyFrom, repeat, withTags } from '../../test/support/histories.ts';
import { figuresIn, SECOND_PERSON } from '../../test/support/words.ts';
import { FAMILIES } from '../explain/families.ts';
import { reviewGame } from '../explain/review.ts';
import { USUAL_SLOPE } from '../grading/expected-result.ts';
import { NAMED_CAUSES } from '../history/causes.ts';
import { Lists } from '../history/lists.ts';
import { playedIn } from '../history/sides.ts';
import { findPatterns } from '../index.ts';
import { coachingOf } from './coaching.ts';
import { listIn } from './lists.ts';

const { won, levelDraw, hungQueen, mated, flagged } = GAMES;
const costsIn = (specs) => findPatterns(analysedGames(specs)).costs;
const causeOf = (spec) =>
  coachingOf(historyFrom([spec]))
    .costs.causes.map(({ cause, points }) => `${cause} ${points}`)
    .join();
const total = (costs) => costs.reduce((sum, { points }) => sum + points, 0);

test('ten games are enough for causes that add up, each with its games, boards and words', () => {
  const unfinished = { moves: '1. e4 *', scores: [0, 0] };
  const report = findPatterns(
    analysedGames([...repeat(4, hungQueen), ...repeat(2, mated), flagged, levelDraw, won, unfinished]),
  );
  const { dropped, causes, families } = report.costs;
  expect([dropped, total(causes), total(families)]).toEqual([7.5, 7.5, 7.5]);
  expect(causes).toMatchObject([
    { cause: 'movedIntoAttack', family: 'hanging', points: 4, games: ['game 3', 'game 2', 'game 1', 'game 0'] },
    { cause: 'allowedMate', points: 2 },
    {
      cause: 'time',
      points: 1,
      examples: [{ move: null, text: expect.stringMatching(/\b2\b/) }],
    },
    { cause: 'unexplained', points: 0.5 },
  ]);
  expect(figuresIn(families[0].summary)).toEqual([4, 7]);
  expect(families[0].examples[0]).toMatchObject({
    move: { san: 'Qg4' },
    text: expect.stringMatching(/your queen.*g4/),
  });
});

test('nine games are counted, but nothing is proposed', () => {
  const { costs, proposed } = findPatterns(analysedGames(repeat(9, hungQueen)));
  expect([costs.dropped, proposed]).toEqual([9, []]);
  expect(figuresIn(costs.summary)).toContain(10);
});

const stopped = (result, last, Termination) => ({
  moves: `1. d4 d5 ${result}`,
  scores: [last, last, last],
  tags: Termination && { Termination },
});
const quiet = (fen, moves, tags) => ({ moves, scores: [0, 0, 0, -400], tags: { FEN: fen, ...tags } });
const ENDGAME = '4k3/p7/8/8/8/8/P7/4K3 w - - 0 40';

test.each([
  ['time 1', stopped('0-1', -200, 'Time forfeit')],
  ['time 0.5', stopped('1/2-1/2', 600, 'Game drawn by timeout vs insufficient material')],
  ['resigned 1', stopped('0-1', -200, 'Rival won by resignation')],
  ['abandoned 1', stopped('0-1', 0, 'Abandoned')],
  ['agreedDraw 0.5', stopped('1/2-1/2', 400, 'Normal')],
  ['cutShort 1', stopped('0-1', 0)],
  ['unexplained 1', stopped('0-1', 0, 'Rules infraction')],
  ['unexplained 1', stopped('0-1', -400, 'Time forfeit')],
  ['movedIntoAttack 1', withTags(hungQueen, { Termination: 'Time forfeit' })],
  ['endgameError 1', quiet(ENDGAME, '40. Kd1 Kd8 41. Kc1 0-1')],
  [
    'timeTrouble 1',
    quiet(ENDGAME, '40. Kd1 {[%clk 0:00:09]} Kd8 41. Kc1 {[%clk 0:00:08]} 0-1', { TimeControl: '180' }),
  ],
  ['unexplained 1', { moves: '1. d4 d5 2. a3 0-1', scores: [0, 0, 0, -400] }],
  ['', won],
])('a game is put down to "%s" (%#)', (expected, spec) => expect(causeOf(spec)).toBe(expected));

test('a deciding moment that a review tells is the one that is counted', () => {
  const score = fc.oneof(fc.integer({ min: -1100, max: 1100 }), fc.constantFrom('#3', '#-3'));
  const scores = fc.array(score, { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(scores, fc.constantFrom('0-1', '1-0', '1/2-1/2'), fc.boolean(), (scores, result, isWhite) => {
      const spec = {
        moves: `1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 ${result}`,
        scores,
        tags: isWhite ? {} : { White: 'Rival', Black: 'Me' },
      };
      const [{ color, decision }] = playedIn(historyFrom([spec]), new Lists()).own;
      const [{ game, analysis }] = analysedGames([spec]);
      const { story, moves } = reviewGame(game, analysis, 'centipawn', { color, isReader: true, slope: USUAL_SLOPE });
      const told = story.moments.find(({ deciding }) => deciding);
      if (told?.kind === 'error' && moves[told.ply].color === color) expect(told.ply).toBe(decision.ply);
      else if (told && result !== '1/2-1/2' && decision) expect([told.kind, decision.ply]).toEqual(['ending', null]);
    }),
    { numRuns: 100 },
  );
});

test('causes that are too close to order are level', () => {
  const ranks = (hung, mates) =>
    costsIn([...repeat(hung, hungQueen), ...repeat(mates, mated)]).families.map(({ rank }) => rank);
  expect([ranks(12, 9), ranks(20, 6)]).toEqual([
    [1, 1],
    [1, 2],
  ]);
});

test("somebody else's games are told in the third person", () => {
  const { costs, surroundings, progress } = coachingOf(historyFrom(repeat(10, hungQueen, won), false));
  const sentences = [costs, ...costs.causes, ...surroundings, progress].map(({ summary }) => summary);
  expect(sentences.filter((sentence) => SECOND_PERSON.test(sentence))).toEqual([]);
  expect(costs.causes[0].summary).toContain("Me's");
});

test('no family shares a name with a cause, and each has one', () => {
  expect(Object.keys(FAMILIES).filter((name) => name in NAMED_CAUSES)).toEqual([]);
  expect(new Set(Object.values(NAMED_CAUSES).map(({ family }) => family))).toEqual(new Set(Object.keys(FAMILIES)));
});

const timed = {
  moves: ['e4 3:00', 'e5 3:00', 'Nf3 2:58', 'Nc6 2:00', 'Bc4 0:30', 'Bc5 1:50', 'a3 0:20', 'a6 1:40']
    .map((move) => move.replace(/ (.*)/, ' {[%clk 0:0$1]}'))
    .join(' ')
    .concat(' 0-1'),
  // White's quick 2.Nf3 is a mistake. 3...Bc5 gives White a win, and 4.a3 throws it away in time trouble.
  scores: [0, 0, 0, -150, -150, -150, 550, -350, -350],
  tags: { TimeControl: '180', Termination: 'Normal' },
};

test('what surrounds the moments is counted for both sides', () => {
  const { surroundings, clock } = coachingOf(historyFrom([...repeat(3, timed), hungQueen, flagged, won]));
  const counts = surroundings.map(({ id, own, opponents }) =>
    [id, ...[own, opponents].map(({ count, of }) => `${count.count}/${of.count}`)].join(' '),
  );
  expect(counts).toEqual([
    'hungPieces 1/5 0/1',
    'winsThrown 3/4 0/1',
    'lossesSaved 0/1 3/4',
    'blundersPunished 0/3 4/4',
    'lostOnTime 1/4 0/0',
    'lostWithTime 0/3 0/0',
    'quickErrors 3/6 0/3',
    'timeTroubleErrors 3/6 0/3',
    'longThinks 0/3 0/0',
    'hastyMoves 0/3 0/6',
    'gamesLeft 0/4 0/0',
  ]);
  expect(clock).toMatchObject({ timeControl: '3+0', games: 3, leftInLosses: { own: 20, opponents: null } });
  expect(clock.byMove[2]).toEqual({
    number: 3,
    games: 3,
    left: { own: 30, opponents: 110 },
    spent: { own: 148, opponents: 10 },
  });
});

test('a long think on an easy move, a quick move in a hard position and a game that was left are each counted', () => {
  const game = {
    moves:
      '1. d4 {[%clk 0:10:00]} e5 {[%clk 0:10:00]} 2. e3 {[%clk 0:09:50]} Ba3 {[%clk 0:09:50]} 3. dxe5 {[%clk 0:09:49]} Be7 {[%clk 0:09:40]} 4. Nf3 {[%clk 0:08:40]} a6 {[%clk 0:09:30]} 0-1',
    scores: [0, 0, 0, 0, 450, 0, 0, 0, 0],
    tags: { TimeControl: '600', Termination: 'Time forfeit' },
  };
  const history = historyFrom([game]);
  const listed = (id) => listIn({ history, goals: [], id: `count/${id}` }).moments.map(({ ply }) => ply);
  expect(['longThinks', 'hastyMoves', 'gamesLeft'].map(listed)).toEqual([[6], [4], [null]]);
});

test('a quick move in a hard position counts whether it keeps a won game or throws it away', () => {
  const moves =
    '1. d4 {[%clk 0:10:00]} e5 {[%clk 0:10:00]} 2. e3 {[%clk 0:09:50]} Ba3 {[%clk 0:09:50]} 3. dxe5 {[%clk 0:09:49]} 1-0';
  for (const after of [500, 0]) {
    const history = historyFrom([{ moves, scores: [0, 0, 0, 0, 500, after], tags: { TimeControl: '600' } }]);
    expect(listIn({ history, goals: [], id: 'count/hastyMoves' }).moments).toMatchObject([{ ply: 4 }]);
  }
});

test('every count opens a list of that length', () => {
  const history = historyFrom(repeat(4, timed, hungQueen, flagged, won, mated, levelDraw));
  const counts = new Map();
  JSON.stringify(coachingOf(history), (_, value) => {
    if (value?.list) counts.set(value.list, value.count ?? value.times ?? value.games.length ?? value.games);
    return value;
  });
  expect(counts.size).toBeGreaterThan(60);
  for (const [id, count] of counts) expect(listIn({ history, goals: [], id }).moments, id).toHaveLength(count);
  expect(listIn({ history, goals: [], id: 'cost/time' }).moments.map(({ gameId }) => gameId)).toEqual([
    'game 20',
    'game 14',
    'game 8',
    'game 2',
  ]);
  expect(listIn({ history, goals: [], id: 'cost/constructor' })).toBeUndefined();
});

test("a list's practice holds only the player's own errors, and a win thrown away opens where it went", () => {
  const history = historyFrom([
    timed,
    withTags({ ...timed, scores: [...timed.scores.slice(0, 6), -150, -150, -150] }, flagged.tags),
  ]);
  const open = (id) => listIn({ history, goals: [], id });
  expect(open('count/winsThrown')).toMatchObject({ moments: [{ gameId: 'game 0', ply: 6 }], practice: [{ ply: 6 }] });
  expect(open('cost/time')).toMatchObject({
    moments: [{ gameId: 'game 1', ply: null }],
    practice: [{ gameId: 'game 1', ply: 2 }],
  });
  expect(open('count/quickErrors/opponents/all')).toMatchObject({ moments: [{ ply: 5 }], practice: [] });
});
