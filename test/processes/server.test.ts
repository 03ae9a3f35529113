import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterEach, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { gamesOf, pgnOf } from '../support/games.ts';
import { rowsIn } from '../support/libraries.ts';
import { FAKE_ENGINE, json, newFile, newFolder, pawnprint, serve, stopAll } from '../support/program.ts';
import { folderWithScores } from '../support/scored.ts';
import { folderWith } from '../support/session.ts';

afterEach(stopAll);

const pgnsOf = (White, games) =>
  Array.from({ length: games }, (_, index) => pgnOf({ White, Black: `${index}` }, '1. f3 {[%eval -2.5]} *')).join('');

const SCRIPTED = { args: ['--engine', FAKE_ENGINE] };
const WITHOUT_ENGINE = ['--no-reasons', '--no-settle'];
const connect = (data) => new DatabaseSync(join(data, 'library.sqlite'), { timeout: 60_000 });
const statusOf = (server, path) => server.ask(path).then((response) => response.status);

test('while another program holds the write lock pages answer, and analysis then goes on', async () => {
  const data = await folderWith(gamesOf(pgnsOf('Me', 2)));
  const other = connect(data);
  other.exec('BEGIN IMMEDIATE');
  const server = await serve(data, SCRIPTED);
  await expect.poll(async () => (await server.get('status')).analysis.progress).toMatchObject({ done: 0 });
  const saved = server.post('settings', { effort: 'quick' });
  for (const path of ['', 'api/own/names', 'api/own/games', 'api/own/patterns', 'api/own/players'])
    expect(await statusOf(server, path), path).toBe(200);
  expect(await server.get('status')).toMatchObject({ counts: { analysed: 0 }, analysis: { problem: null } });
  other.exec('COMMIT');
  expect((await saved).effort).toBe('quick');
  await expect.poll(async () => (await server.get('status')).counts.analysed).toBe(2);
});

test('failed games are shown, and tried again by the next start', async () => {
  const data = await folderWith(gamesOf(pgnsOf('Me', 2)));
  const broken = await serve(data, { ...SCRIPTED, env: { FAKE_FAULT: 'exit' } });
  await expect
    .poll(() => broken.get('status'))
    .toMatchObject({
      counts: { failed: 2 },
      analysis: { state: 'idle', failure: expect.stringContaining('code 3') },
    });
  await broken.stop();
  expect((await json(['games', '--data', data])).games[0].failure).toContain('--engine');
  const good = await serve(data, SCRIPTED);
  await expect
    .poll(() => good.get('status'))
    .toMatchObject({ counts: { analysed: 2, failed: 0 }, analysis: { failure: null } });
});

test('no GET writes anything but checks, not even after choosing a player who has no games', async () => {
  const data = await folderWithScores(pgnsOf('Me', 3));
  const server = await serve(data);
  await server.post('players/add', { name: 'New pupil' });
  await server.post('settings', { player: 'New pupil' });
  await expect.poll(async () => (await server.get('status')).analysis.state).toBe('idle');
  const watcher = connect(data);
  const version = () => watcher.prepare('PRAGMA data_version').get().data_version;
  // Downloads store the checks that they make, once.
  const rows = async () => ({
    ...rowsIn(Buffer.from(await (await server.ask('api/own/backup')).arrayBuffer())),
    checks: [],
  });
  const stored = await rows();
  for (const path of ['report', 'train/study']) await statusOf(server, `api/own/${path}`);
  expect(await rows()).toEqual(stored);
  const before = version();
  const [{ id }] = (await server.get('games')).games;
  const paths = [
    'names',
    'players',
    'patterns',
    'report',
    'export',
    'arrivals',
    'practice/today?day=2025-01-01',
    'train/study',
  ];
  for (const path of [...paths, `game?id=${id}`]) expect(await statusOf(server, `api/own/${path}`), path).toBe(200);
  expect((await server.get('status')).settings.player).toBe('New pupil');
  expect(version()).toBe(before);
});

test('the app and the command line mean the same player', async () => {
  const data = await folderWithScores(pgnsOf('Me', 2));
  const server = await serve(data, SCRIPTED);
  await expect.poll(async () => (await server.get('status')).settings.player).toBe('Me');
  const rival = newFile('rival.pgn', pgnsOf('Rival', 9));
  expect((await json(['patterns', rival, '--use-evals', ...WITHOUT_ENGINE, '--data', data])).player).toBe('Rival');
  const { stdout, stderr } = await pawnprint(['patterns', '--json', ...WITHOUT_ENGINE, '--data', data]);
  expect([JSON.parse(stdout).player, stderr]).toEqual(['Me', expect.stringMatching(/Me.*in the app/)]);
  expect((await server.get('patterns')).report.player).toBe('Me');
  expect((await server.get('players')).players.map(({ name }) => name)).toEqual(['Me', 'Rival']);
  await server.post('settings', { player: 'Rival' });
  expect((await server.get('players')).players.map(({ name }) => name)).toEqual(['Rival']);
});

test('an engine that does not start is shown as the reason why analysis has stopped', async () => {
  const server = await serve(await folderWith(gamesOf(pgnsOf('Me', 1))), {
    args: ['--engine', join(newFolder(), 'missing')],
  });
  await expect
    .poll(async () => (await server.get('status')).analysis.problem)
    .toEqual(expect.stringContaining('missing'));
});

test('the sample opens once what was in its way is gone', async () => {
  const app = await startApp();
  writeFileSync(join(app.folder, 'sample'), '');
  expect(await app.get('sample/status')).toMatchObject({ code: 'fileInTheWay' });
  rmSync(join(app.folder, 'sample'));
  expect(await app.get('sample/status')).toHaveProperty('counts');
});

test("the sample of a first start gives way to the user's own games", async () => {
  const server = await serve(newFolder(), { args: ['--sample'] });
  await expect.poll(() => server.output.stderr).toContain('analysing its sample');
  await server.ask('api/own/import', { method: 'POST', body: pgnsOf('Me', 2) });
  await expect.poll(() => server.output.stderr).toContain('leaves the sample');
  await expect.poll(async () => (await server.get('status')).counts).toMatchObject({ games: 2, analysed: 2 });
  expect(server.output.stdout).not.toContain('See these at');
});
