import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from 'node:tls';
import { Redis } from 'ioredis';
import { afterAll, expect, test } from 'vitest';
import { shortGames } from '../support/games.ts';
import { FAKE_ENGINE, freePort, json, newFolder, output, pawnprint, start, stopAll } from '../support/program.ts';
import { startRedis } from '../support/redis.ts';
import { analysesIn } from '../support/scored.ts';
import { countsIn, folderWith, libraryIn } from '../support/session.ts';

afterAll(stopAll);

const SCRIPTED = ['--engine', FAKE_ENGINE];

const analyse = (data, ...more) => ['analyse', '--effort', 'quick', '--no-settle', '--data', data, ...more];
const startWorker = (url, more = [], options = {}) =>
  start(['worker', '--queue', url, '--workers', '1', ...more], options);

async function jobsIn(url, state) {
  const redis = new Redis(url);
  const [key] = await redis.keys(`bull:pawnprint-*:${state}`);
  const jobs = key ? await redis.llen(key) : 0;
  redis.disconnect();
  return jobs;
}

// Much of their time is spent waiting, each on a Redis of its own.
test.concurrent('a killed worker, a killed coordinator and an emptied Redis change nothing in the result', async ({
  expect,
}) => {
  const games = shortGames(12);
  const [local, shared] = await Promise.all([folderWith(games), folderWith(games)]);
  let redis = await startRedis();
  const library = libraryIn(shared);
  const untilMoreAreStored = async () => {
    const { analysed } = countsIn(library);
    await expect.poll(() => countsIn(library).analysed, { interval: 20 }).toBeGreaterThan(analysed);
  };
  const revisionBefore = library.revision;

  const coordinator = start(analyse(shared, '--queue', redis.url, ...SCRIPTED));
  const slowly = { env: { FAKE_PAUSE_MS: '5' } };
  const doomed = startWorker(redis.url, SCRIPTED, slowly);
  await untilMoreAreStored();
  await expect.poll(() => jobsIn(redis.url, 'active'), { interval: 10 }).toBe(1);
  await doomed.stop();
  startWorker(redis.url, SCRIPTED, slowly);
  await untilMoreAreStored();

  await coordinator.stop();
  const restarted = start(analyse(shared, '--queue', redis.url, ...SCRIPTED));
  await untilMoreAreStored();

  await redis.stop();
  expect(countsIn(library).analysed).toBeLessThan(games.length);
  redis = await startRedis({ port: redis.port });
  await output(analyse(local, ...SCRIPTED));
  expect((await restarted.ended).code).toBe(0);
  // Each stored analysis raises the revision by one.
  expect(library.revision - revisionBefore).toBe(games.length);
  expect(analysesIn(shared)).toEqual(analysesIn(local));
});

test.concurrent("a dead worker's game goes to another", async ({ expect }) => {
  const [redis, data] = await Promise.all([startRedis(), folderWith(shortGames(1))]);
  const stuck = startWorker(redis.url, SCRIPTED, { env: { FAKE_FAULT: 'silence' } });
  const run = json(analyse(data, '--queue', redis.url, ...SCRIPTED));
  await expect.poll(() => jobsIn(redis.url, 'active')).toBe(1);
  await stuck.stop();
  // Its lock would run out by itself, after ten idle seconds.
  const client = new Redis(redis.url);
  const [lock] = await client.keys('bull:pawnprint-*:lock');
  const left = await client.pttl(lock);
  expect([left > 0, left <= 10_000]).toEqual([true, true]);
  await client.pexpire(lock, 1);
  client.disconnect();
  startWorker(redis.url, SCRIPTED);
  expect(await run).toEqual({ analysed: 1, failed: [], waiting: 0 });
});

test.concurrent('a worker whose engine breaks leaves, and fails no game', async () => {
  const [redis, data] = await Promise.all([startRedis(), folderWith(shortGames(3))]);
  const broken = startWorker(redis.url, SCRIPTED, { env: { FAKE_FAULT: 'exit' } });
  const run = json(analyse(data, '--queue', redis.url, ...SCRIPTED));
  expect(await broken.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/engine has stopped working/) });
  startWorker(redis.url, SCRIPTED);
  expect(await run).toEqual({ analysed: 3, failed: [], waiting: 0 });
});

test.concurrent('two libraries share one Redis, with a password that is neither printed nor listed', async () => {
  const redis = await startRedis({ args: ['--requirepass', 's3cret/word'] });
  const url = redis.url.replace('//', '//:s3cret%2Fword@');
  const libraries = await Promise.all([folderWith(shortGames(3)), folderWith(shortGames(4))]);
  const worker = startWorker(url, SCRIPTED);
  const runs = await Promise.all(
    libraries.map((data) => pawnprint(analyse(data, '--queue', url, '--json', ...SCRIPTED))),
  );
  expect(runs.map(({ stdout }) => JSON.parse(stdout).analysed)).toEqual([3, 4]);
  const listed = execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(worker.child.pid)], { encoding: 'utf8' });
  expect(listed).not.toContain('s3cret');
  const wrong = await pawnprint(['worker', '--queue', url.replace('word', 'wrong'), ...SCRIPTED]);
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringMatching(/wants another password/) });
  const left = await worker.stop('SIGINT');
  expect(left).toMatchObject({ code: 0, stdout: expect.stringContaining('7') });
  expect(JSON.stringify([runs, wrong, left, await pawnprint(['analyse', `--queu=${url}`])])).not.toContain('s3cret');
});

function certificateFor(name) {
  const [key, cert] = ['key.pem', 'cert.pem'].map((file) => join(newFolder(), file));
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test -addext subjectAltName=${name}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return [key, cert];
}

test.concurrent('rediss:// works with a trusted certificate only', async () => {
  const [[key, cert], port] = [certificateFor('IP:127.0.0.1'), await freePort()];
  await startRedis({
    args: ['--tls-port', String(port), '--tls-cert-file', cert, '--tls-key-file', key, '--tls-auth-clients', 'no'],
  });
  const url = `rediss://127.0.0.1:${port}`;
  const args = analyse(await folderWith(shortGames(1)), '--queue', url, ...SCRIPTED);
  expect((await pawnprint(args)).stderr).toMatch(/certificate.*not trusted/);
  const trusting = { env: { NODE_EXTRA_CA_CERTS: cert } };
  startWorker(url, SCRIPTED, trusting);
  expect((await json(args, trusting)).analysed).toBe(1);
});

test.concurrent('no Redis, no worker and a worker with another engine each get a clear message', async () => {
  const data = await folderWith(shortGames(5));
  const nowhere = await pawnprint(analyse(data, '--queue', `redis://127.0.0.1:${await freePort()}`, ...SCRIPTED));
  expect(nowhere).toMatchObject({ code: 1, stderr: expect.stringMatching(/Redis does not answer.*\nStart Redis/) });

  const redis = await startRedis();
  const run = start(analyse(data, '--queue', redis.url));
  await run.printed(/Waiting for a worker/);
  const other = await startWorker(redis.url, SCRIPTED).ended;
  expect(other).toMatchObject({ code: 1, stderr: expect.stringMatching(/refused: it has Fake.*needs Stockfish/) });
  await run.printed(/Refused a worker with Fake/);
  expect(await jobsIn(redis.url, 'wait')).toBe(2);
  await run.stop();
  const alone = await pawnprint(analyse(data, '--queue', redis.url, '--wait', '1'));
  expect(alone).toMatchObject({ code: 1, stderr: expect.stringMatching(/No worker.*\nStart one/) });
});

test.concurrent("a user's password comes from the environment, and TLS is told the server's name", async () => {
  const redis = await startRedis({ args: '--user default off --user coach on >s3cret/w%rd ~* &* +@all'.split(' ') });
  const [key, cert] = certificateFor('DNS:localhost');
  const names = [];
  const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
    names.push(socket.servername);
    pipeline(socket, connect(redis.port, '127.0.0.1'), socket, () => {});
  });
  await once(front.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `rediss://coach@localhost:${front.address().port}`;
  const options = { env: { NODE_EXTRA_CA_CERTS: cert, PAWNPRINT_REDIS_PASSWORD: 's3cret/w%rd' } };
  startWorker(url, SCRIPTED, options);
  expect((await json(analyse(await folderWith(shortGames(1)), '--queue', url, ...SCRIPTED), options)).analysed).toBe(1);
  expect(new Set(names)).toEqual(new Set(['localhost']));
});

test.concurrent('a run that was suspended for longer than it waits for workers goes on', async () => {
  const [redis, data] = await Promise.all([startRedis(), folderWith(shortGames(4))]);
  const run = start(analyse(data, '--queue', redis.url, '--wait', '3', '--json', ...SCRIPTED));
  await run.printed(/Waiting for a worker/);
  run.child.kill('SIGSTOP');
  // The time that passes is what is tested, so no condition can stand for it.
  await Promise.all([sleep(4000), startWorker(redis.url, SCRIPTED).printed(/Ready/)]);
  run.child.kill('SIGCONT');
  expect(await run.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('"analysed":4') });
});
