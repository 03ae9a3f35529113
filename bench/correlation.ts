import { at } from '../src/at.ts';
import { mean } from '../src/grading/labels.ts';

export function correlation(pairs: readonly number[][]): number {
  const [x = 0, y = 0] = [0, 1].map((half) => mean(pairs.map((pair) => at(pair, half))) ?? 0);
  const sum = (term: (a: number, b: number) => number) =>
    pairs.reduce((total, [a = 0, b = 0]) => total + term(a - x, b - y), 0);
  return sum((a, b) => a * b) / Math.sqrt(sum((a) => a * a) * sum((_, b) => b * b));
}
