import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { childrenOf } from '../bench/proc.ts';
import { seededRandom } from '../bench/random.ts';
import { exportGames } from '../src/app/export.ts';
import { Library } from '../src/store/library.ts';
import { countGames } from '../src/store/listing.ts';
import { MIGRATIONS } from '../src/store/migrations.ts';
import { SAMPLE, shortGames, textOf } from './support/games.ts';
import { json, newFile, newFolder, output, serve, start, startProcess } from './support/program.ts';
import { lichessGame, startSites } from './support/sites.ts';

const KILLS = Number(process.env.KILLS ?? 8);
const random = seededRandom(9);

function inspect(folder, look, migrations) {
  const library = new Library(folder, migrations);
  try {
    library.checkIntegrity();
    return look(library);
  } finally {
    library.close();
  }
}
const exportOf = (library) => [...exportGames(library, {}, 'pgn', 'centipawn')].join('');

function copyOf(folder) {
  const copy = newFolder();
  if (folder) cpSync(folder, copy, { recursive: true });
  return copy;
}

/** Kills a run at seeded moments within the length of an undisturbed one, then lets it finish. */
async function expectSameAfterKills(begin, { from, migrations } = {}) {
  const calm = copyOf(from);
  const started = performance.now();
  expect((await begin(calm).ended).code).toBe(0);
  const length = performance.now() - started;
  const expected = inspect(calm, exportOf, migrations);
  expect(expected).toContain('[Event');
  for (let kill = 0; kill < KILLS; kill++) {
    const folder = copyOf(from);
    const run = begin(folder);
    await sleep(length * (0.2 + (0.8 * (kill + random())) / KILLS));
    await run.stop();
    expect((await begin(folder).ended).code).toBe(0);
    expect(inspect(folder, exportOf, migrations)).toBe(expected);
  }
}

async function libraryWith(games) {
  const folder = newFolder();
  await output(['import', newFile('games.pgn', textOf(games)), '--data', folder]);
  return folder;
}

test('an import killed at any moment finishes to the same export', async () => {
  const file = newFile(
    'games.pgn',
    ['2023', '2024', '2025'].map((year) => textOf(SAMPLE).replaceAll('"2025.', `"${year}.`)).join(''),
  );
  await expectSameAfterKills((data) => start(['import', file, '--data', data]));
});

test('so does a sync', async () => {
  const site = await startSites({ lichess: Array.from({ length: 300 }, (_, day) => lichessGame(day)) });
  await expectSameAfterKills((data) => start(['sync', 'lichess', 'Student', '--data', data], { env: site.env }));
  site.close();
});

test('so does an analysis', async () => {
  const from = await libraryWith(shortGames(4));
  await expectSameAfterKills((data) => start(['analyse', '--effort', 'quick', '--workers', '1', '--data', data]), {
    from,
  });
});

test('so does a migration', async () => {
  // It mangles every game and mends it after a pause, so a half-done or twice-done step would show.
  const step = `UPDATE bodies SET json = 'x' || json;
    CREATE TABLE pause AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 800000) SELECT i FROM n;
    UPDATE bodies SET json = substr(json, 2)`;
  const migrations = [...MIGRATIONS, step];
  const script = `import { Library } from '${new URL('../dist/store/library.js', import.meta.url)}';
    new Library(process.argv[1], JSON.parse(process.argv[2])).close();`;
  const begin = (data) =>
    startProcess(process.execPath, ['--input-type=module', '-e', script, data, JSON.stringify(migrations)]);
  await expectSameAfterKills(begin, { from: await libraryWith(SAMPLE), migrations });
});

test.runIf(process.platform === 'linux')('no engine outlives a parent that is killed', async () => {
  const run = start(['analyse', '--effort', 'deep', '--workers', '2', '--data', await libraryWith(shortGames(4))]);
  await expect.poll(() => childrenOf(run.child.pid)).toHaveLength(2);
  const engines = childrenOf(run.child.pid);
  await sleep(1500);
  await run.stop();
  const isAlive = (pid) =>
    existsSync(`/proc/${pid}`) && !/State:\s+Z/.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  await expect.poll(() => engines.filter(isAlive)).toEqual([]);
});

test('the command line and the server share one library', async () => {
  const data = await libraryWith(shortGames(12));
  const server = await serve(data);
  const result = await json(['analyse', '--effort', 'quick', '--data', data]);
  await server.stop();
  expect(result).toMatchObject({ failed: [], waiting: 0 });
  expect(inspect(data, countGames)).toEqual({ games: 12, analysed: 12, failed: 0 });
});

test('a library in format 1 opens whole', async () => {
  const data = copyOf(join(import.meta.dirname, 'fixtures/format-1'));
  const { games } = await json(['export', '--data', data]);
  expect(games.map(({ white, effort, moves }) => [white, effort, moves.length])).toEqual([
    ['Student', 'quick', 4],
    ['Surname, First', 'file', 2],
    ['Student', null, 0],
  ]);
  expect(games[0].moves[2]).toMatchObject({ san: 'g4', label: 'blunder', eval: { mate: -1 }, clock: 170 });
  expect(await output(['export', '--data', data])).toMatch(/My own note[\s\S]*1\. d4/);
  const server = await serve(data);
  expect((await server.get('players')).players).toMatchObject([
    { name: 'Student', games: 3, accounts: [{ site: 'lichess' }] },
  ]);
  expect((await server.get('status')).settings).toMatchObject({ effort: 'deep', paused: true });
  const { due, scheduled } = await server.get('train/deck');
  expect(due + scheduled).toBe(1);
  await server.stop();
});
