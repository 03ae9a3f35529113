// The time and memory of each step at 5,000 and at 50,000 analysed games.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { at } from '../src/at.ts';
import { measure, scaleHistory, scratchPath } from './measure.ts';

const SIZES = [5000, 50_000];

const steps = new Map<string, Awaited<ReturnType<typeof measure>>[]>();
for (const size of SIZES) {
  const data = scratchPath(String(size));
  const commands = {
    import: ['import', scaleHistory(size), '--use-evals'],
    games: ['games', '--json'],
    patterns: ['patterns', '--json', '--no-reasons'],
    openings: ['openings', '--json'],
    export: ['export', '--no-reasons'],
    backup: ['backup', scratchPath(`${size}.sqlite`)],
  };
  for (const [name, args] of Object.entries(commands))
    steps.set(name, [...(steps.get(name) ?? []), await measure([...args, '--data', data])]);
  console.log(`${size} games take ${Math.round(statSync(join(data, 'library.sqlite')).size / 1e6)} MB on disk`);
}
const rows = [...steps].map(([name, runs]) => {
  const times = (of: 'seconds' | 'megabytes') => Number((at(runs, 1)[of] / at(runs, 0)[of]).toFixed(1));
  const cells = runs.map(({ seconds, megabytes }, place) => [SIZES[place], `${seconds} s, ${megabytes} MB`]);
  return [
    name,
    { ...Object.fromEntries(cells), 'times as long': times('seconds'), 'times the memory': times('megabytes') },
  ];
});
console.table(Object.fromEntries(rows));
