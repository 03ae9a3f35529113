import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { childrenOf, cpuSecondsOf } from '../../bench/proc.ts';
import { seededRandom } from '../../bench/random.ts';
import { exportGames } from '../../src/app/library/export.ts';
import { loadGame } from '../../src/store/games.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { gamesOf, pgnOf, shortGames } from '../support/games.ts';
import { FAKE_ENGINE, json, newFile, newFolder, serve, start, startProcess } from '../support/program.ts';
import { folderWithScores } from '../support/scored.ts';
import { countsIn, EVERYONE, folderWith, gamesListed, hostIn, libraryIn } from '../support/session.ts';
import { lichessGame, startSites } from '../support/sites.ts';

const KILLS = Number(process.env.KILLS ?? 3);
const random = seededRandom(9);

async function inspect(folder, look, migrations) {
  const library = libraryIn(folder, migrations);
  try {
    library.checkIntegrity();
    return await look(library);
  } finally {
    library.close();
  }
}
const exportOf = (library) => text(exportGames({ library, host: hostIn(newFolder()) }, EVERYONE, 'pgn'));

/** All that an export of games without analysis is made from, at a fraction of its cost. */
const contentsOf = (library) => JSON.stringify(gamesListed(library).map((game) => [game, loadGame(library, game.id)]));

function copyOf(folder) {
  const copy = newFolder();
  if (folder) cpSync(folder, copy, { recursive: true });
  return copy;
}

/**
 * Returns once the run has opened its library, or `sign` has changed. Until then it only loads code, and a kill would
 * show nothing.
 */
async function begunIn(folder, begin, sign = () => readdirSync(folder).length) {
  const before = sign();
  const run = begin(folder);
  while (sign() === before && run.child.exitCode === null) await sleep(2);
  return run;
}

/** The folder of a run that the kill hit alive. One that had already ended is tried again, killed sooner. */
async function killedAt(moment, begin, from, sign) {
  for (const share of [1, 0.8, 0.5, 0.2, 0]) {
    const folder = copyOf(from);
    const run = await begunIn(folder, begin, sign);
    await sleep(moment * share);
    await run.stop();
    if (run.child.signalCode === 'SIGKILL') return folder;
  }
  throw new Error('Every run had ended before its kill');
}

async function expectSuccess({ ended }) {
  const { code, stderr } = await ended;
  expect(code, stderr).toBe(0);
}

/** Kills a run at seeded moments within the length of an undisturbed one, then lets it finish. */
async function expectSameAfterKills(begin, { from, migrations, sign, look = contentsOf } = {}) {
  const calm = copyOf(from);
  const run = await begunIn(calm, begin, sign);
  const started = performance.now();
  await expectSuccess(run);
  const length = performance.now() - started;
  const expected = await inspect(calm, look, migrations);
  expect(expected).toContain('[Event');
  for (let kill = 0; kill < KILLS; kill++) {
    const folder = await killedAt((length * (kill + random())) / KILLS, begin, from, sign);
    await expectSuccess(begin(folder));
    expect(await inspect(folder, look, migrations)).toBe(expected);
  }
}

test('an import killed at any moment finishes with the same games', async () => {
  // More than one batch, and so quick to read that most kills land in a write.
  const games = Array.from({ length: 300 }, (_, index) =>
    pgnOf({ Event: 'Simul', White: 'Me', Black: `Board ${index}` }),
  );
  const file = newFile('games.pgn', games.join(''));
  await expectSameAfterKills((data) => start(['import', file, '--data', data]));
});

test('so does a sync', async () => {
  const site = await startSites({ lichess: Array.from({ length: 100 }, (_, day) => lichessGame(day)) });
  const begin = (data) => start(['sync', 'lichess', 'Student', '--data', data], { env: site.env });
  await expectSameAfterKills(begin, { sign: () => site.requests.length });
  site.close();
});

// With the real engine nearly every kill would land in a search. Here far more land in a claim or a save, or while
// shared moves are settled.
test('so does an analysis', async () => {
  const games = ['a6', 'b6', 'c6', 'h6'].map((move) => pgnOf({ Event: move }, `1. a3 e5 2. h3 d5 3. Ra2 ${move} *`));
  const begin = (data) =>
    start(['analyse', '--effort', 'quick', '--workers', '1', '--engine', FAKE_ENGINE, '--data', data]);
  await expectSameAfterKills(begin, { from: await folderWith(games.flatMap(gamesOf)), look: exportOf });
});

test('so does a migration', async () => {
  // It mangles every game and mends it after a pause, so a half-done or twice-done step would show.
  const step = `UPDATE bodies SET json = 'x' || json;
    CREATE TABLE pause AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000) SELECT i FROM n;
    UPDATE bodies SET json = substr(json, 2)`;
  const migrations = [...MIGRATIONS, step];
  const source = (path) => new URL(`../../src/${path}.ts`, import.meta.url);
  const script = `import { Library } from '${source('store/library')}';
    import { openDatabaseIn } from '${source('node/database')}';
    new Library(openDatabaseIn(process.argv[1]), JSON.parse(process.argv[2])).close();`;
  const begin = (data) =>
    startProcess(process.execPath, [
      '--import=tsx',
      '--input-type=module',
      '-e',
      script,
      data,
      JSON.stringify(migrations),
    ]);
  await expectSameAfterKills(begin, { from: await folderWith(shortGames(3)), migrations });
});

test.runIf(process.platform === 'linux')('no engine outlives a parent that is killed', async () => {
  const run = start(['analyse', '--effort', 'deep', '--workers', '2', '--data', await folderWith(shortGames(4))]);
  await expect.poll(() => childrenOf(run.child.pid)).toHaveLength(2);
  const engines = childrenOf(run.child.pid);
  // An engine takes less than this to start, so one is then in a search.
  await expect.poll(() => Math.max(...engines.map(cpuSecondsOf)), { interval: 20 }).toBeGreaterThan(0.6);
  await run.stop();
  const isAlive = (pid) =>
    existsSync(`/proc/${pid}`) && !/State:\s+Z/.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  await expect.poll(() => engines.filter(isAlive)).toEqual([]);
});

test.concurrent('the command line and the server each analyse a part of one library', async ({ expect }) => {
  const data = await folderWith(shortGames(20));
  // The server's engine is so slow that it cannot have finished by the time the command has started.
  const server = await serve(data, { args: ['--engine', FAKE_ENGINE], env: { FAKE_PAUSE_MS: '20' } });
  await expect.poll(async () => (await server.get('status')).counts.analysed).toBeGreaterThan(0);
  const result = await json(['analyse', '--effort', 'quick', '--no-settle', '--engine', FAKE_ENGINE, '--data', data]);
  await server.stop();
  expect(result).toMatchObject({ failed: [], waiting: 0 });
  expect([result.analysed > 0, result.analysed < 20]).toEqual([true, true]);
  expect(await inspect(data, countsIn)).toEqual({ games: 20, analysed: 20, failed: 0 });
});

/** Returns once the scripted engine has been asked for a search. */
async function searchingIn(data, env) {
  const log = newFile('log', '');
  const args = ['analyse', '--effort', 'quick', '--engine', FAKE_ENGINE, '--workers', '1', '--data', data];
  const run = start(args, { env: { ...env, FAKE_LOG: log } });
  await vi.waitUntil(() => readFileSync(log, 'utf8').includes('go nodes'), { interval: 10, timeout: 90_000 });
  return run;
}

test.concurrent('a Ctrl-C that arrives twice counts once', async ({ expect }) => {
  const data = await folderWith(shortGames(30));
  const run = await searchingIn(data, { FAKE_PAUSE_MS: '10' });
  // Held still, so that both have arrived by the time it looks.
  for (const signal of ['SIGSTOP', 'SIGINT', 'SIGTERM', 'SIGCONT']) run.child.kill(signal);
  expect(await run.ended).toMatchObject({ code: 0, stderr: expect.stringContaining('Ctrl-C') });
  const { analysed } = await inspect(data, countsIn);
  expect([analysed > 0, analysed < 30]).toEqual([true, true]);
});

test.concurrent('a later Ctrl-C stops at once', async ({ expect }) => {
  const { child } = await searchingIn(await folderWith(shortGames(1)), { FAKE_FAULT: 'silence' });
  const pressAgain = () => {
    child.kill('SIGINT');
    return child.exitCode;
  };
  await expect.poll(pressAgain).toBe(130);
});

test.concurrent('one Ctrl-C stops the search for reasons', async ({ expect }) => {
  const data = await folderWithScores('1. e4 {[%eval 0.2]} e5 {[%eval 9]} *');
  const { code, stderr } = await (await searchingIn(data, { FAKE_FAULT: 'silence' })).stop('SIGINT');
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('did not answer')]);
});
