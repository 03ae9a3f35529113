// Every step at 5,000 and 50,000 analysed games, and the web app's answers while analysis is running.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { serve } from '../test/support/program.ts';
import { dataPath } from './data.ts';
import { measure, median, scaleHistory, scratchPath } from './measure.ts';

const { values } = parseArgs({ options: { sizes: { type: 'string', default: '5000,50000' } } });
const ROUNDS = 30;

async function pageTimes(data: string) {
  await measure(['import', dataPath('histories/chesscom-750.pgn'), '--data', data]);
  const server = await serve(data);
  const { id } = (await server.get('games?sort=accuracy')).games[0];
  const paths = [
    'status',
    'names',
    'patterns',
    'games',
    'games?sort=accuracy',
    'games?search=sicilian&offset=200',
    `game?id=${id}`,
    'players',
  ];
  const times = new Map<string, number[]>(paths.map((path) => [path, []]));
  for (const path of paths) await server.get(path);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [path, taken] of times) {
      const start = performance.now();
      await server.get(path);
      taken.push(Math.round(performance.now() - start));
    }
    await sleep(200);
  }
  const { analysis } = await server.get('status');
  await server.stop();
  if (analysis.state !== 'running') throw new Error('Analysis was not running during the measurement');
  return Object.fromEntries(
    [...times].map(([path, taken]) => [path, { 'median ms': median(taken), 'worst ms': Math.max(...taken) }]),
  );
}

for (const size of values.sizes.split(',').map(Number)) {
  const data = scratchPath(String(size));
  const steps = {
    import: ['import', scaleHistory(size), '--use-evals'],
    patterns: ['patterns', '--json', '--no-reasons'],
    'games, first page': ['games'],
    'games, all as a table': ['games', '--limit', String(size)],
    'games, all as JSON': ['games', '--json'],
    export: ['export', '--no-reasons'],
  };
  const rows: Record<string, object> = {};
  for (const [name, args] of Object.entries(steps)) rows[name] = await measure([...args, '--data', data]);
  console.log(`${size} games, ${Math.round(statSync(join(data, 'library.sqlite')).size / 1e6)} MB on disk`);
  console.table(rows);
  console.table(await pageTimes(data));
}
