// The forward pass of `trainer/network.py`. It uses only arithmetic that every JavaScript engine rounds alike.

import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import type { Score } from '../chess/score.ts';
import { exp } from '../grading/exp.ts';
import type { ErrorLabel } from '../grading/labels.ts';
import { type Course, featuresOf, scoreFacts } from './features.ts';
import type { Matrix, Weights } from './weights.ts';

type Vector = Float64Array;

/** The rows that `addPicked` adds up, and what each is multiplied by. */
const [picked, factors] = [new Int32Array(512), new Float64Array(512)];

/** Four rows at a time, which is twice as fast as one. */
function addPicked(sum: Vector, { width, values }: Matrix, count: number): Vector {
  for (let spare = count; spare < count + 3; spare++) picked[spare] = factors[spare] = 0;
  for (let next = 0; next < count; next += 4) {
    const a = (picked[next] ?? 0) * width;
    const b = (picked[next + 1] ?? 0) * width;
    const c = (picked[next + 2] ?? 0) * width;
    const d = (picked[next + 3] ?? 0) * width;
    const timesA = factors[next] ?? 0;
    const timesB = factors[next + 1] ?? 0;
    const timesC = factors[next + 2] ?? 0;
    const timesD = factors[next + 3] ?? 0;
    for (let column = 0; column < width; column++)
      sum[column] =
        (sum[column] ?? 0) +
        (timesA * (values[a + column] ?? 0) + timesB * (values[b + column] ?? 0)) +
        (timesC * (values[c + column] ?? 0) + timesD * (values[d + column] ?? 0));
  }
  return sum;
}

function addRows(sum: Vector, table: Matrix, rows: readonly number[], count = rows.length): Vector {
  for (let index = 0; index < count; index++) {
    picked[index] = rows[index] ?? 0;
    factors[index] = 1;
  }
  return addPicked(sum, table, count);
}

/** Inputs below zero count as zero, which is the network's only bend. */
function addLayer(sum: Vector, layer: Matrix, inputs: Vector): Vector {
  let count = 0;
  for (let row = 0; row < layer.rows; row++) {
    const input = row === inputs.length ? 1 : (inputs[row] ?? 0);
    if (input <= 0) continue;
    picked[count] = row;
    factors[count++] = input;
  }
  return addPicked(sum, layer, count);
}

const zeros = ({ width }: Matrix): Vector => new Float64Array(width);

function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const odds = scores.map((score) => exp(Math.max(score - most, -50)));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** The rating comes in last, as a parabola, so that one pass answers for every level. */
function atLevel(terms: Vector, start: number, level: number): number {
  const x = Math.max(-1, Math.min(1, (level - 1500) / 900));
  return (terms[start] ?? 0) + x * ((terms[start + 1] ?? 0) + x * (terms[start + 2] ?? 0));
}

/** What the network makes of each legal move. */
function impressionsOf(weights: Weights, board: number[], moves: number[][]): Vector[] {
  const context = addLayer(
    zeros(weights.context),
    weights.context,
    addRows(zeros(weights.board), weights.board, board),
  );
  const [wide, squares, second] = [zeros(weights.move), zeros(weights.squares), zeros(weights.secondLook)];
  const { width } = weights.narrow;
  const all = new Float64Array(width * moves.length);
  const impressions = moves.map((facts, index) => {
    addRows(squares.fill(0), weights.squares, facts, 2);
    for (let column = 0; column < wide.length; column++)
      wide[column] = (context[column] ?? 0) + (squares[column] ?? 0) * (context[wide.length + column] ?? 0);
    const narrow = all.subarray(width * index, width * (index + 1));
    addLayer(narrow, weights.narrow, addRows(wide, weights.move, facts));
    for (let column = 0; column < width; column++) narrow[column] = Math.max(0, narrow[column] ?? 0);
    return narrow;
  });

  // Each move is looked at again, beside the mean of the moves that looked likely at first.
  const [score, likely] = [zeros(weights.firstLook), zeros(weights.narrow)];
  const firstLook = softmax(impressions.map((move) => addLayer(score.fill(0), weights.firstLook, move)[0] ?? 0));
  for (const [index, move] of impressions.entries())
    for (let column = 0; column < width; column++)
      likely[column] = (likely[column] ?? 0) + (firstLook[index] ?? 0) * (move[column] ?? 0);
  const outlook = addLayer(context.slice(2 * wide.length), weights.rivals, likely);
  for (const move of impressions) {
    second.set(outlook);
    addLayer(second, weights.secondLook, move);
    for (let column = 0; column < width; column++)
      move[column] = (move[column] ?? 0) + Math.max(0, second[column] ?? 0);
  }
  return impressions;
}

/** What is known besides the moves. */
export interface Hints {
  /** The engine's, from White's view. */
  score?: Score;
  best?: string | undefined;
  /** Under 1 in a fast game. */
  sharpness?: number;
}

/** Where the terms of each answer begin among the last layer's outputs. */
const VERDICTS = { best: 0, inaccuracy: 3, mistake: 6, blunder: 9 };

/** What people of any level play in the position after `ply` moves, which must have a legal move. */
export class Forecast {
  /** The legal moves in UCI. Every list of chances is in this order. */
  readonly moves: string[];
  readonly #weights: Weights;
  readonly #impressions: Vector[];
  readonly #appeals: Vector[];
  readonly #scoreFacts: number[];
  readonly #best: number;
  readonly #sharpness: number;
  readonly #verdicts: Vector[] = [];

  constructor(weights: Weights, course: Course, ply: number, { score, best = '', sharpness = 1 }: Hints = {}) {
    const { board, legal, moves } = featuresOf(course, ply);
    const terms = new Float64Array(3 * moves.length);
    this.moves = legal.map(makeUci);
    this.#weights = weights;
    this.#impressions = impressionsOf(weights, board, moves);
    this.#appeals = this.#impressions.map((move, index) =>
      addLayer(terms.subarray(3 * index, 3 * index + 3), weights.appeal, move),
    );
    this.#scoreFacts = score ? scoreFacts(at(course.positions, ply), score) : [];
    this.#best = this.moves.indexOf(best);
    this.#sharpness = sharpness;
  }

  /** People play the engine's move more often than its looks alone would say. */
  chancesAt(level: number): number[] {
    const bonus = this.#best < 0 ? 0 : atLevel(this.#verdictOn(this.#best), VERDICTS.best, level);
    return this.#chancesWith(bonus, level);
  }

  /** As if there were no engine. */
  blindChancesAt(level: number): number[] {
    return this.#chancesWith(0, level);
  }

  /** Without a search: the chance that a move, when somebody plays it, is an error of this size or worse. It needs a score. */
  riskOf(index: number, label: ErrorLabel, level: number): number {
    if (index === this.#best) return 0;
    // In a fast game, a move that looks the same is also an error a little more often.
    return 1 / (1 + exp(this.#sharpness - 1 - atLevel(this.#verdictOn(index), VERDICTS[label], level)));
  }

  #chancesWith(bonus: number, level: number): number[] {
    return softmax(
      this.#appeals.map(
        (terms, index) => this.#sharpness * (atLevel(terms, 0, level) + (index === this.#best ? bonus : 0)),
      ),
    );
  }

  #verdictOn(index: number): Vector {
    const { score, judge, verdict } = this.#weights;
    this.#verdicts[index] ??= addLayer(
      zeros(verdict),
      verdict,
      addLayer(addRows(zeros(score), score, this.#scoreFacts), judge, at(this.#impressions, index)),
    );
    return this.#verdicts[index];
  }
}
