import { at } from '../at.ts';

/** One side's errors of one grade, a value for each game of a scope. */
export interface Counts {
  moves: Float64Array;
  observed: Float64Array;
  expected: Float64Array;
}

export function sum(values: Float64Array): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] ?? 0;
  return total;
}

/** How many times the usual rate a rate is, and how many standard errors that is from "no different". */
export interface Contrast {
  ratio: number;
  z: number;
}

export const NO_CONTRAST: Contrast = { ratio: 1, z: 0 };

/** The two-sided tail of the normal distribution, by Börjesson and Sundberg's approximation, good to 0.3%. */
export function twoSidedP(z: number): number {
  const x = Math.abs(z);
  const density = Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
  return Math.min(1, (2 * density) / (0.661 * x + 0.339 * Math.sqrt(x * x + 5.51)));
}

/** A little past the z that a finding needs, which errs towards counting more alarms. */
const DECIDING_Z = 3.5;

/**
 * Takes the shares of the evidence that lie before two cuts, the earlier first. Of the false alarms at the later cut,
 * the part that the earlier does not raise too: the terms of Hunter's bound.
 */
export function noveltyOfCut(earlier: number, later: number): number {
  const correlation = Math.sqrt((earlier * (1 - later)) / (later * (1 - earlier))) || 0;
  return 1 - twoSidedP(DECIDING_Z * Math.sqrt((1 - correlation) / (1 + correlation)));
}

export interface Totals {
  observed: number;
  expected: number;
  /** How many times more the counts vary between games than independent moves would make them. */
  dispersion: number;
}

export function totalsOf(counts: Counts): Totals {
  const [observed, expected] = [sum(counts.observed), sum(counts.expected)];
  const games = counts.observed.length;
  let squares = 0;
  for (let game = 0; game < games; game++) {
    squares += ((counts.observed[game] ?? 0) - (observed / expected) * (counts.expected[game] ?? 0)) ** 2;
  }
  return { observed, expected, dispersion: ((squares / observed) * games) / (games - 1) || 1 };
}

/** Some games against the rest of `all`: a likelihood-ratio test, which stays honest at small counts. */
export function againstTheRest(inside: Totals, all: Totals): Contrast {
  const rest = { observed: all.observed - inside.observed, expected: all.expected - inside.expected };
  if (inside.expected <= 0 || rest.expected <= 0 || all.observed === 0) return NO_CONTRAST;
  const term = ({ observed, expected }: typeof rest) =>
    observed === 0 ? 0 : 2 * observed * Math.log(observed / ((expected * all.observed) / all.expected));
  const ratio = inside.observed / inside.expected / (Math.max(rest.observed, 0.5) / rest.expected);
  // The larger dispersion keeps one dreadful game from making a finding.
  const dispersion = Math.max(1, all.dispersion, inside.dispersion);
  return { ratio, z: Math.sign(ratio - 1) * Math.sqrt(Math.max(0, term(inside) + term(rest)) / dispersion) };
}

/** A rate above the line of a ratio (`sign` 1) or below it (-1). All terms cover the same games. */
export interface Term extends Pick<Counts, 'observed' | 'expected'> {
  sign: 1 | -1;
  /** A move holds one error at most, so where these are known the errors vary less than a Poisson count would. */
  moves?: Counts['moves'];
  /** A part to leave out of all three, game by game. */
  without?: Counts;
}

/** The differences are not kept: arrays for them would be most of the memory that a report asks for. */
function sumWithout(values: Float64Array, part: Float64Array | undefined): number {
  if (!part) return sum(values);
  let total = 0;
  for (let game = 0; game < values.length; game++) total += (values[game] ?? 0) - (part[game] ?? 0);
  return total;
}

function addResiduals(influence: Float64Array, term: Term, made: number, usual: number): void {
  const { observed, expected, without, sign } = term;
  for (let game = 0; game < influence.length; game++) {
    const errors = (observed[game] ?? 0) - (without?.observed[game] ?? 0);
    const toExpect = (expected[game] ?? 0) - (without?.expected[game] ?? 0);
    influence[game] = (influence[game] ?? 0) + sign * (errors / made - toExpect / usual);
  }
}

function sumOfSquares(values: Float64Array): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += (values[index] ?? 0) * (values[index] ?? 0);
  return total;
}

/** A ratio of rates, with a standard error that lets the moves of a game rise and fall together. */
export function ratioOfRates(terms: readonly Term[]): Contrast {
  const influence = new Float64Array(terms[0]?.observed.length ?? 0);
  let [logRatio, independentVariance] = [0, 0];
  for (const term of terms) {
    const { moves, without } = term;
    const observed = sumWithout(term.observed, without?.observed) + 0.5;
    const expected = sumWithout(term.expected, without?.expected);
    if (!(expected > 1e-9)) return NO_CONTRAST;
    logRatio += term.sign * Math.log(observed / expected);
    independentVariance += 1 / observed - (moves ? 1 / (sumWithout(moves, without?.moves) + 1) : 0);
    addResiduals(influence, term, observed, expected);
  }
  const variance = Math.max(independentVariance, sumOfSquares(influence));
  return { ratio: Math.exp(logRatio), z: logRatio / Math.sqrt(variance) };
}

/** Fisher's exact test: the chance that `drawn` of `all` things hold `hits` or more of the `marked` ones. */
export function chanceOfAtLeast(hits: number, drawn: number, marked: number, all: number): number {
  // Each term follows from the last, and is kept as a logarithm, since a long history would overflow it.
  const [least, most] = [Math.max(0, drawn + marked - all), Math.min(drawn, marked)];
  const logs = [0];
  for (let k = least; k < most; k++)
    logs.push(
      at(logs, k - least) + Math.log(((marked - k) * (drawn - k)) / ((k + 1) * (all - marked - drawn + k + 1))),
    );
  const peak = logs.reduce((a, b) => Math.max(a, b));
  const terms = Float64Array.from(logs, (log) => Math.exp(log - peak));
  return sum(terms.subarray(Math.max(0, hits - least))) / sum(terms);
}

const Z_95 = 1.96;

/** A rate per move, gathered game by game. */
export class Rate {
  count = 0;
  moves = 0;
  #countSquares = 0;
  #products = 0;
  #moveSquares = 0;

  addGame(count: number, moves: number): void {
    this.count += count;
    this.moves += moves;
    this.#countSquares += count * count;
    this.#products += count * moves;
    this.#moveSquares += moves * moves;
  }

  get value(): number {
    return this.moves === 0 ? 0 : this.count / this.moves;
  }

  /** Wilson's 95% interval, on as many moves as the clustering within games leaves worth counting. */
  get interval(): [number, number] {
    if (this.moves === 0) return [0, 1];
    const rate = this.value;
    const squares = this.#countSquares - 2 * rate * this.#products + rate * rate * this.#moveSquares;
    const moves = this.moves / Math.max(1, squares / (this.count * (1 - rate)) || 1);
    const centre = rate + Z_95 ** 2 / (2 * moves);
    const spread = Z_95 * Math.sqrt((rate * (1 - rate)) / moves + Z_95 ** 2 / (4 * moves * moves));
    const scale = 1 + Z_95 ** 2 / moves;
    return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
  }
}
