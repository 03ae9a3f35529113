// Two queue workers against the local pool, and the coordinator's ceiling with workers that answer at once.

import type { Analyst } from '../src/analysis/analyst.ts';
import type { Analysis } from '../src/chess/evaluation.ts';
import { runWorker } from '../src/node/queue/worker.ts';
import { start } from '../test/support/program.ts';
import { startRedis } from '../test/support/redis.ts';
import { embeddedAnalyst } from '../test/support/session.ts';
import { gamesIn } from './data.ts';
import { historyFile, measure, scratchPath } from './measure.ts';

const games = gamesIn('histories/chesscom-750.pgn');
const redis = await startRedis();
let runs = 0;

async function secondsToAnalyse(file: string, flags: string[]): Promise<number> {
  const data = ['--data', scratchPath(`run-${runs++}`)];
  await measure(['import', file, ...data]);
  return (await measure(['analyse', '--effort', 'quick', '--no-settle', ...flags, ...data])).seconds;
}

const some = historyFile('some.pgn', games, 120);
const seconds = { local: 0, queue: 0 };
for (const mode of ['local', 'queue', 'queue', 'local'] as const) {
  const workers = Array.from({ length: mode === 'queue' ? 2 : 0 }, () =>
    start(['worker', '--queue', redis.url, '--workers', '1']),
  );
  await Promise.all(workers.map((worker) => worker.printed(/Ready/)));
  seconds[mode] += await secondsToAnalyse(some, mode === 'queue' ? ['--queue', redis.url] : ['--workers', '2']);
  await Promise.all(workers.map((worker) => worker.stop('SIGINT')));
}
console.log(
  `Two workers reach ${Math.round((100 * seconds.local) / seconds.queue)}% of the local pool's rate`,
  seconds,
);

// The stand-in replays real analyses, so that the coordinator has results of the real size to check and store.
const [DISTINCT, SIZE] = [100, 4000];
const real = await embeddedAnalyst();
const recorded = new Map<string, Analysis>();
await Promise.all(
  games.slice(0, DISTINCT).map(async (game) => recorded.set(game.moves.join(), await real.analyse(game, 'quick'))),
);
await real.close();
const standIn: Analyst = {
  evaluator: real.evaluator,
  capacity: 16,
  analyse: async (game) => recorded.get(game.moves.join()) ?? Promise.reject(new Error('not recorded')),
  close: async () => {},
};
const stop = new AbortController();
const working = runWorker(standIn, { address: redis.url, stop: stop.signal, onNotice: () => {} });
const taken = await secondsToAnalyse(historyFile('many.pgn', games.slice(0, DISTINCT), SIZE), ['--queue', redis.url]);
stop.abort();
console.log(
  `The coordinator stores ${Math.round(SIZE / taken)} games a second (${await working} jobs for ${SIZE} games)`,
);
await redis.stop();
