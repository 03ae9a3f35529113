// Fits the factors of a card's difficulty to Lichess's puzzle ratings, and rates the shipped exercises by them.

import { readFileSync, writeFileSync } from 'node:fs';
import { type Puzzle, puzzlesIn, signsOfPuzzle } from '../bench/puzzles.ts';
import { at } from '../src/at.ts';
import { parseWeights } from '../src/human/weights.ts';
import { readWeights } from '../src/node/weights-file.ts';
import { difficultyFrom, type Signs, signsOf } from '../src/practice/difficulty.ts';
import { type ExerciseRow, exerciseOf, rowOf, stepsOf } from '../src/practice/fresh/exercises.ts';

const weights = parseWeights(readWeights());
const ROUNDS = 500;

const measured = (puzzle: Puzzle) => ({ rating: puzzle.rating, signs: signsOfPuzzle(weights, puzzle) });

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
