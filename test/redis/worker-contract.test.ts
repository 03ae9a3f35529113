import { afterEach, expect, test } from 'vitest';
import { PUPIL_PGN } from '../contract/games.ts';
import { released } from '../contract/released.ts';
import { FAKE_ENGINE, json, newFile, newFolder, output, start, stopAll } from '../support/program.ts';
import { startRedis } from '../support/redis.ts';

const { expectKept } = released('queue');

afterEach(stopAll);

test('worker --json and analyse --queue --json keep their fields', async () => {
  const [redis, data] = [await startRedis(), newFolder()];
  const onQueue = ['--queue', redis.url, '--engine', FAKE_ENGINE];
  await output(['import', newFile('games.pgn', PUPIL_PGN), '--data', data]);
  const worker = start(['worker', '--workers', '1', '--json', ...onQueue]);
  const coordinated = await json(['analyse', '--effort', 'quick', '--wait', '120', '--data', data, ...onQueue]);
  expect(coordinated).toMatchObject({ analysed: 2, waiting: 0, failed: [] });
  const { code, stdout } = await worker.stop('SIGINT');
  expectKept('worker', JSON.parse(stdout));
  expect([code, JSON.parse(stdout).analysed]).toEqual([0, 2]);
});
