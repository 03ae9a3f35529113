// A card's difficulty against Lichess's ratings, on the puzzles that its factors were not fitted to.

import { parseWeights } from '../src/human/weights.ts';
import { readWeights } from '../src/node/weights-file.ts';
import { difficultyFrom } from '../src/practice/difficulty.ts';
import { average } from './agreement.ts';
import { puzzlesIn, signsOfPuzzle } from './puzzles.ts';

function correlation(pairs: readonly (readonly [number, number])[]): string {
  const [meanX, meanY] = [average(pairs.map(([x]) => x)), average(pairs.map(([, y]) => y))];
  const moment = (of: (x: number, y: number) => number) => average(pairs.map(([x, y]) => of(x - meanX, y - meanY)));
  return (moment((x, y) => x * y) / Math.sqrt(moment((x) => x * x) * moment((_, y) => y * y))).toFixed(2);
}

const [weights, puzzles] = [parseWeights(readWeights()), puzzlesIn('report')];
const pairs = puzzles.map((puzzle) => [difficultyFrom(signsOfPuzzle(weights, puzzle)), puzzle.rating] as const);
console.table({
  puzzles: pairs.length,
  'correlation of the difficulty': correlation(pairs),
  'of the length alone': correlation(puzzles.map(({ moves, rating }) => [moves.length, rating])),
  'root mean square error': Math.round(Math.sqrt(average(pairs.map(([ours, theirs]) => (ours - theirs) ** 2)))),
});
