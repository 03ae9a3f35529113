import { expect, test } from 'vitest';
import { reviewGame } from '../../../src/explain/review.ts';
import { USUAL_SLOPE } from '../../../src/grading/expected-result.ts';
import { analysisOf, gameOf } from '../../../test/support/games.ts';
import { figuresIn } from '../../../test/support/words.ts';
import { whyRight } from './move-words.ts';
import {
  addressOf,
  carriedOver,
  firstTryAt,
  isAtFound,
  linesShown,
  placeFrom,
  placeOfAnswer,
  placeOfQuestion,
  tallyInWords,
  withTally,
} from './place.ts';
import { sceneAt } from './scene.ts';

/** Its one key moment is 2.Qg4, which gives the queen away where 2.exd5 was level. */
const reviewWith = (checks) =>
  reviewGame(
    gameOf('1. e4 d5 2. Qg4 Bxg4 0-1'),
    { ...analysisOf([0, 0, [0, 'e4d5 d8d5'], [-900, 'c8g4 e4d5 d8d5 b1c3'], -900]), checks },
    'centipawn',
    { color: 'white', isReader: true, slope: USUAL_SLOPE },
  );
const review = reviewWith();
const [moment] = review.story.moments;
const question = placeOfQuestion(review, 0);
const placeAt = (search) => placeFrom(Object.fromEntries(new URLSearchParams(search)), review);
const shapesAt = (place) => sceneAt(review, place).shapes.map((shape) => Object.values(shape).join(' '));

test.each([
  { ply: 3 },
  { ply: 3, show: 'better', step: 1 },
  { ply: 3, show: 'refutation', step: 0 },
  { ply: 2, line: 'e4e5-c7c5' },
  { ply: 3, line: 'b1c3', instead: 1 },
  { ply: 1, moment: 1, stage: 'hinted', tally: '2.helped' },
  { ply: 3, moment: 1, stage: 'answer', found: 'e4d5', tally: '2.right' },
  { ply: 4, moment: 1, stage: 'finished', tally: '2.wrong' },
])('the address %o survives a reload', (address) => expect(addressOf(placeFrom(address, review))).toEqual(address));

test.each([
  ['ply=99', { ply: 4 }],
  ['ply=-1&moment=7', {}],
  ['ply=x&show=better', {}],
  ['ply=2&line=e4e5-a1a8', { ply: 2, line: 'e4e5' }],
  ['ply=3&show=better&step=99', { ply: 3, show: 'better', step: 2 }],
  ['moment=key', { ply: 2, moment: 1, stage: 'solving' }],
  ['ply=4&moment=1&show=better', { ply: 2, moment: 1, stage: 'solving' }],
  ['moment=1&tally=1.right-2.odd', { ply: 2, moment: 1, stage: 'solving' }],
])('what does not fit the review is dropped from %s', (search, kept) =>
  expect(addressOf(placeAt(search))).toEqual(kept),
);

test('a question shows the error, but no score, label or line, and a hint rings only the piece', () => {
  expect([Object.keys(sceneAt(review, question)), linesShown(review, question)]).toEqual([['shapes'], []]);
  expect(shapesAt(question)).toEqual(['played d1g4']);
  expect(shapesAt(placeAt('moment=1&stage=hinted'))).toEqual(['played d1g4', 'better e4']);
  expect(sceneAt(review, placeAt('moment=1&ply=1'))).toEqual({ shapes: [] });
});

test('an answer keeps the position that was asked, with the move that was found or else an arrow', () => {
  expect(shapesAt(placeOfAnswer(review, 0))).toEqual(['played d1g4', 'better e4d5']);
  expect(placeOfAnswer(review, 0, 'e4d5').line).toMatchObject({ kind: 'better', root: 2, step: 1 });
  expect(placeOfAnswer(review, 0, 'b1c3').line).toEqual({ kind: 'own', root: 2, moves: ['b1c3'], step: 1 });
});

test('an error has its label, its reply and both lines', () => {
  expect(sceneAt(review, { ply: 3 })).toMatchObject({ label: 'blunder', score: { cp: -900 } });
  expect(shapesAt({ ply: 3 })).toContain('reply c8g4');
  expect(linesShown(review, { ply: 3 })).toMatchObject([
    { kind: 'refutation', root: 3 },
    { kind: 'better', root: 2 },
  ]);
});

const STEPS = {
  hint: ({ ply, walk }) => ({ ply, walk: { ...walk, stage: 'hinted' } }),
  slip: ({ ply, walk }) => ({ ply, walk: { ...walk, wrong: { uci: 'd1g4' } } }),
  find: () => placeOfAnswer(review, 0, 'e4d5'),
  show: () => placeOfAnswer(review, 0),
  leave: () => ({ ply: 4, walk: { index: 0, stage: 'away' } }),
  again: () => question,
  back: () => placeAt('moment=1&tally=2.helped'),
  finish: () => placeOfQuestion(review, 1),
};

test.each([
  ['find', 'right'],
  ['hint find', 'hinted'],
  ['hint leave again find', 'hinted'],
  ['slip find', 'wrong'],
  ['slip hint find', 'wrong'],
  ['hint slip back find', 'wrong'],
  ['show again find', 'wrong'],
  ['find again slip', 'right'],
  ['hint', undefined],
])('"%s" counts as %s, with a reload after every step', (steps, outcome) => {
  const { walk } = `${steps} finish`
    .split(' ')
    .reduce((place, step) => placeFrom(addressOf(withTally(review, place, STEPS[step](place))), review), question);
  expect([walk.stage, firstTryAt(walk, moment)]).toEqual(['finished', outcome]);
});

test('the finish counts what was right at once among what was tried, and then the rest', () => {
  const moments = [0, 1, 2, 3, 4, 5, 6].map((ply) => ({ ...moment, ply, task: ply < 6 ? moment.task : null }));
  const tally = { 0: 'right', 1: 'hinted', 2: 'wrong', 3: 'wrong', 4: 'helped' };
  const { heading, others } = tallyInWords({ story: { moments } }, { tally });
  expect(figuresIn(`${heading} ${others}`)).toEqual([1, 4, 1, 2, 2]);
});

test('after a deeper analysis the walk follows its moment, or waits at the next where that is gone', () => {
  const movedTo = (...plies) => {
    const moments = plies.map((ply) => ({ ...moment, ply, task: { ...moment.task, ply } }));
    return carriedOver(question, review, { ...review, story: { ...review.story, moments } }).walk;
  };
  expect(movedTo(0, 2)).toMatchObject({ index: 1, stage: 'solving' });
  expect(movedTo(0, 3)).toMatchObject({ index: 1, stage: 'away' });
  expect(movedTo(0)).toMatchObject({ index: 0, stage: 'away' });
  expect(movedTo()).toBeUndefined();
});

test('a try, its verdict and a right move are carried over to a fresh review', () => {
  const line = { kind: 'try', root: 2, moves: ['d1g4'], step: 1 };
  const tried = { ply: 2, line, walk: { index: 0, stage: 'hinted', wrong: { uci: 'd1g4', verdict: {} } } };
  expect(carriedOver(tried, review, { ...review })).toEqual(tried);

  const checked = structuredClone(review);
  checked.moves[2].explanation.better = ['b1c3'];
  const solved = placeOfAnswer(review, 0, 'e4d5');
  const carried = carriedOver(solved, review, checked);
  expect(carried.line).toEqual({ kind: 'own', root: 2, moves: ['e4d5'], step: 1 });
  expect(isAtFound(carried)).toBe(true);
});

test('a question that a check takes away is known to be withdrawn, until the walk goes on', () => {
  const cleared = { ...review, story: { ...review.story, moments: [{ ...moment, task: null }] } };
  const withdrawn = carriedOver(question, review, cleared);
  expect(withdrawn.walk).toMatchObject({ stage: 'answer', isWithdrawn: true });
  expect(carriedOver(withdrawn, cleared, { ...cleared }).walk.isWithdrawn).toBe(true);
  expect(firstTryAt(withTally(cleared, withdrawn, withdrawn).walk, cleared.story.moments[0])).toBeUndefined();
  expect(carriedOver(placeOfQuestion(cleared, 0), cleared, { ...cleared }).walk.isWithdrawn).toBeUndefined();
});

test("the bar has a check's scores on both sides of its move, and on the better line", () => {
  const searches = {
    d1g4: { score: { cp: -1000 }, line: ['c8g4'], nodes: 1e6 },
    e4d5: { score: { cp: 40 }, line: ['d8d5'], nodes: 1e6 },
  };
  const checked = reviewWith([{ ply: 2, better: 'e4d5', searches, choices: {} }]);
  const scoresIn = (shown) =>
    [{ ply: 2 }, { ply: 3 }, { ply: 3, show: 'better' }, { ply: 3, show: 'refutation' }, { ply: 4 }].map(
      (address) => sceneAt(shown, placeFrom(address, shown)).score.cp,
    );
  expect(scoresIn(review)).toEqual([0, -900, 0, -900, -900]);
  expect(scoresIn(checked)).toEqual([40, -1000, 40, -1000, -900]);
  expect([checked.accuracy, checked.moves[2].eval]).toEqual([review.accuracy, { cp: -900 }]);
});

test('a right move gets a reason of its own only where the text has none and the board shows one', () => {
  expect(whyRight(review, moment, 'b1c3')).toMatch(/^Nc3 .*e4/);
  expect(['e4d5', 'a2a3'].map((uci) => whyRight(review, moment, uci))).toEqual([undefined, undefined]);
  const praised = { ply: 3, kind: 'praise', task: { ply: 3 } };
  const withPraise = (praise) => ({ ...review, moves: review.moves.with(3, { ...review.moves[3], praise }) });
  expect(whyRight(withPraise(null), praised, 'c8g4')).toMatch(/^Bxg4 .*queen/);
  expect(whyRight(withPraise('Told.'), praised, 'c8g4')).toBeUndefined();
});
