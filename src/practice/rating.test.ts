import { expect, test } from 'vitest';
import { weights } from '../../test/support/model.ts';
import { difficultyOf } from './difficulty.ts';
import { stepsOf } from './fresh/exercises.ts';
import { aimFor, balanced, chanceAt, ratingChange, ratingOf, suits } from './rating.ts';

const tried = (card, outcome, difficulty = 1200) => ({ card, outcome, rated: { difficulty, rating: 1200 } });

test('the rating starts at the level, counts a hint as a miss, and moves less as it is surer', () => {
  const after = (outcome) => ratingOf([tried('a', outcome)]) - 1200;
  expect([after('right') > 0, after('hinted'), after('wrong')]).toEqual([true, -after('right'), -after('right')]);
  const many = Array.from({ length: 60 }, (_, card) => tried(card, card % 2 ? 'right' : 'wrong'));
  const { from, to } = ratingChange(many, (attempt) => attempt === many.at(-1));
  expect([to - from > 0, to - from < after('right') / 5]).toEqual([true, true]);
});

test('a skip, a second go and an attempt from before there were ratings change nothing', () => {
  const old = { card: 'b', outcome: 'wrong' };
  expect(ratingOf([old, tried('a', 'skipped')])).toBeUndefined();
  expect(ratingOf([old, tried('a', 'wrong'), tried('a', 'right'), tried('b', 'right')])).toBe(
    ratingOf([tried('a', 'wrong')]),
  );
});

test('the aim is three in four, and makes up for an easy card', () => {
  expect(chanceAt(1500, aimFor(1500))).toBeCloseTo(0.75);
  expect(balanced(1500, [{ rated: { difficulty: 900 } }])).toBeGreaterThan(1600);
});

test('a queen left standing suits a beginner and not an 1800, and a sacrifice is harder', () => {
  const difficulty = (fen, moves, line) =>
    difficultyOf(weights(), { kind: 'fresh', steps: stepsOf({ fen, moves, line }) });
  const queen = difficulty('rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2', ['d1g4'], ['c8g4']);
  expect([suits(900, queen), suits(1800, queen)]).toEqual([true, false]);
  expect(difficulty('3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 w - - 0 1', [], ['d3h7', 'g8h7', 'd1d8'])).toBeGreaterThan(
    queen + 200,
  );
});
