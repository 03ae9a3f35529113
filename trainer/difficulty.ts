// Fits the factors of a card's difficulty to Lichess's puzzle ratings, and rates the shipped exercises by them.

import { readFileSync, writeFileSync } from 'node:fs';
import { correlation } from '../bench/correlation.ts';
import { type Puzzle, puzzlesIn } from '../bench/puzzles.ts';
import { at } from '../src/at.ts';
import { parseWeights } from '../src/human/weights.ts';
import { readWeights } from '../src/node/weights-file.ts';
import { difficultyFrom, type Signs, signsOf } from '../src/practice/difficulty.ts';
import { type ExerciseRow, exerciseOf, rowOf, stepsOf } from '../src/practice/fresh/exercises.ts';

const weights = parseWeights(readWeights());
const ROUNDS = 500;

const measured = ({ fen, moves, rating }: Puzzle) => ({
  rating,
  signs: signsOf(weights, stepsOf({ fen, moves: moves.slice(0, 1), line: moves.slice(1) })),
});

/** Least squares, one factor at a time. */
function fit(puzzles: ReturnType<typeof measured>[]): Signs {
  const names = Object.keys(at(puzzles, 0).signs) as (keyof Signs)[];
  const factors = Object.fromEntries(names.map((name) => [name, 0])) as Signs;
  const left = puzzles.map(({ rating }) => rating);
  for (let round = 0; round < ROUNDS; round++)
    for (const name of names) {
      const values = puzzles.map(({ signs }) => signs[name]);
      const along = (others: number[]) => values.reduce((sum, value, index) => sum + value * at(others, index), 0);
      const change = along(left) / along(values);
      factors[name] += change;
      for (const [index, value] of values.entries()) left[index] = at(left, index) - change * value;
    }
  for (const name of names) factors[name] = Math.round(factors[name]);
  return factors;
}

const factors = fit(puzzlesIn('develop').map(measured));
writeFileSync(new URL('../src/practice/difficulty.json', import.meta.url), `${JSON.stringify(factors, null, 2)}\n`);

const file = new URL('../model/exercises.json', import.meta.url);
const rows = (JSON.parse(readFileSync(file, 'utf8')) as ExerciseRow[])
  .map(exerciseOf)
  .map((exercise) => rowOf({ ...exercise, difficulty: difficultyFrom(signsOf(weights, stepsOf(exercise)), factors) }));
writeFileSync(file, `${JSON.stringify(rows)}\n`);

const heldBack = puzzlesIn('report');
const pairs = heldBack.map(measured).map(({ signs, rating }) => [difficultyFrom(signs, factors), rating]);
const squares = pairs.reduce((sum, [ours = 0, theirs = 0]) => sum + (ours - theirs) ** 2, 0);
console.log(factors);
console.table({
  'puzzles held back': pairs.length,
  'correlation of the difficulty': correlation(pairs).toFixed(2),
  'of the length alone': correlation(heldBack.map(({ moves, rating }) => [moves.length, rating])).toFixed(2),
  'root mean square error': Math.round(Math.sqrt(squares / pairs.length)),
});
