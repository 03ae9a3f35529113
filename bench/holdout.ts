// Findings from alternate games of an analysed library, checked for direction on the other half.

import { parseArgs } from 'node:util';
import { Comparer } from '../src/patterns/findings/comparisons.ts';
import { discover } from '../src/patterns/findings/search.ts';
import { sliceIdOf, toldSlicesOf } from '../src/patterns/findings/slices.ts';
import { moveTableOf } from '../src/patterns/move-table.ts';
import { historyIn } from './libraries.ts';

const { values } = parseArgs({ options: { data: { type: 'string' }, player: { type: 'string' } } });
if (!values.data) throw new Error('Name the folder of an analysed library with --data.');
const history = await historyIn(values.data, values.player);
const halfOf = (parity: number) =>
  moveTableOf({ ...history, games: history.games.filter((_, index) => index % 2 === parity) });

const rows = [0, 1].flatMap((parity) => {
  const other = halfOf(1 - parity);
  const comparer = new Comparer(other);
  const slices = toldSlicesOf(other);
  return discover(halfOf(parity)).found.map(({ slice, grade, ratio }) => {
    const twin = slices.find((candidate) => sliceIdOf(candidate) === sliceIdOf(slice));
    const again = twin && comparer.compare(twin)[grade]?.ratio;
    const holds = again !== undefined && (again - 1) * (ratio - 1) > 0;
    return {
      half: parity,
      finding: sliceIdOf(slice),
      grade,
      ratio: ratio.toFixed(2),
      'other half': again?.toFixed(2),
      holds,
    };
  });
});
console.table(rows);
console.log(`${rows.filter((row) => row.holds).length} of ${rows.length} hold, in ${history.games.length} games.`);
