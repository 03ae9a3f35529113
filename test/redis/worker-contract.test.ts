import { afterEach, expect, test } from 'vitest';
import { PUPIL_PGN } from '../contract/games.ts';
import { released } from '../contract/released.ts';
import { gamesOf, shortLosses } from '../support/games.ts';
import { json, start, stopAll } from '../support/program.ts';
import { startRedis } from '../support/redis.ts';
import { analysesIn } from '../support/scored.ts';
import { folderWith } from '../support/session.ts';

const { expectKept } = released('queue');

afterEach(stopAll);

test('worker --json and analyse --queue --json keep their fields, and give what a local run gives', async () => {
  const games = [...gamesOf(PUPIL_PGN), ...shortLosses(1)];
  const [redis, local, shared] = await Promise.all([startRedis(), folderWith(games), folderWith(games)]);
  const analyse = (data, ...more) => json(['analyse', '--effort', 'quick', '--no-settle', '--data', data, ...more]);
  const worker = start(['worker', '--workers', '1', '--json', '--queue', redis.url]);
  const [, coordinated] = await Promise.all([
    analyse(local, '--workers', '1'),
    analyse(shared, '--wait', '120', '--queue', redis.url),
  ]);
  expect(coordinated).toMatchObject({ analysed: 3, waiting: 0, failed: [] });
  const { code, stdout } = await worker.stop('SIGINT');
  expectKept('worker', JSON.parse(stdout));
  expect([code, JSON.parse(stdout).analysed]).toEqual([0, 3]);
  expect(analysesIn(shared)).toEqual(analysesIn(local));
});
