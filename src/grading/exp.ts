// JavaScript engines disagree in the last digit of `Math.exp`, and exports would too. Plain arithmetic is the same in all.
// The method and its constants are fdlibm's, which Node 20 uses, so stored accuracies keep their digits.

/** In two parts, the first of which multiplies by a whole number exactly. */
const LN2 = { high: 0.6931471803691238, low: 1.9082149292705877e-10 };
const SERIES = [
  0.16666666666666602, -0.0027777777777015593, 0.00006613756321437934, -0.0000016533902205465252, 4.1381367970572385e-8,
];

/** For powers between -700 and 700. */
export function exp(power: number): number {
  const doublings = Math.trunc(power * Math.LOG2E + Math.sign(power) / 2);
  const [high, low] = [power - doublings * LN2.high, doublings * LN2.low];
  const rest = high - low;
  const square = rest * rest;
  const curve = rest - square * SERIES.reduceRight((sum, term) => term + square * sum);
  return (1 - (low - (rest * curve) / (2 - curve) - high)) * 2 ** doublings;
}
