// Two workers against one, one game from a cold start, and with --history a whole history's time and memory.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { dataPath, gamesIn } from './data.ts';
import { historyFile, measure, median, scratchPath } from './measure.ts';

const { values } = parseArgs({ options: { history: { type: 'boolean' } } });
const FILE = 'histories/chesscom-750.pgn';
const games = gamesIn(FILE);

const oneGame = scratchPath('one.pgn');
writeFileSync(oneGame, games.find((game) => game.moves.length === 80)?.text ?? '');
const coldStarts = [];
for (let run = 0; run < 5; run++)
  coldStarts.push((await measure(['review', oneGame, '--effort', 'quick', '--check', 'none'])).seconds);
console.log(`A 40-move game at quick effort, from a cold start: ${median(coldStarts)} s`);

const file = historyFile('some.pgn', games, 100);
const seconds = new Map([
  [1, 0],
  [2, 0],
]);
// In this order a machine that slows down or speeds up favours neither.
for (const [run, workers] of [1, 2, 2, 1].entries()) {
  const data = ['--data', scratchPath(`run-${run}`)];
  await measure(['import', file, ...data]);
  const taken = await measure(['analyse', '--effort', 'quick', '--no-settle', '--workers', String(workers), ...data]);
  seconds.set(workers, (seconds.get(workers) ?? 0) + taken.seconds);
}
console.log(
  `Two workers are ${((seconds.get(1) ?? 0) / (seconds.get(2) ?? 0)).toFixed(2)} times as fast as one`,
  seconds,
);

if (values.history)
  console.log(
    FILE,
    await measure([
      'patterns',
      dataPath(FILE),
      '--effort',
      'quick',
      '--no-settle',
      '--json',
      '--data',
      scratchPath('all'),
    ]),
  );
