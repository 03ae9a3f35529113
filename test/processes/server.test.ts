import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterEach, expect, test } from 'vitest';
import { pgnOf, shortGames, textOf } from '../support/games.ts';
import { FAKE_ENGINE, json, newFile, newFolder, output, pawnprint, serve, stopAll } from '../support/program.ts';

afterEach(stopAll);

const gamesOf = (White, games) =>
  Array.from({ length: games }, (_, index) => pgnOf({ White, Black: `${index}` }, '1. f3 {[%eval -2.5]} *')).join('');

async function libraryWith(pgn, ...flags) {
  const data = newFolder();
  await output(['import', newFile('games.pgn', pgn), ...flags, '--data', data]);
  return data;
}
const connect = (data) => new DatabaseSync(join(data, 'library.sqlite'), { timeout: 60_000 });
const statusOf = (server, path) => server.ask(path).then((response) => response.status);

test('while another program holds the write lock pages answer, and analysis then goes on', async () => {
  const data = await libraryWith(textOf(shortGames(6)));
  const other = connect(data);
  other.exec('BEGIN IMMEDIATE');
  const server = await serve(data);
  await expect.poll(async () => (await server.get('status')).analysis.progress).toMatchObject({ done: 0 });
  const saved = server.post('settings', { effort: 'quick' });
  for (const path of ['', 'api/own/names', 'api/own/games', 'api/own/patterns', 'api/own/players'])
    expect(await statusOf(server, path), path).toBe(200);
  expect(await server.get('status')).toMatchObject({ counts: { analysed: 0 }, analysis: { problem: null } });
  other.exec('COMMIT');
  expect((await saved).effort).toBe('quick');
  await expect.poll(async () => (await server.get('status')).counts.analysed).toBe(6);
});

test('failed games are shown, and tried again by the next start', async () => {
  const data = await libraryWith(gamesOf('Me', 2));
  const broken = await serve(data, { args: ['--engine', FAKE_ENGINE], env: { FAKE_FAULT: 'exit' } });
  await expect
    .poll(() => broken.get('status'))
    .toMatchObject({
      counts: { failed: 2 },
      analysis: {
        state: 'idle',
        failure: expect.stringMatching(/^The engine failed twice: it exited with code 3\. If trying again/),
      },
    });
  await broken.stop();
  expect((await json(['games', '--data', data])).games[0].failure).toMatch(/another --engine/);
  const good = await serve(data);
  await expect
    .poll(() => good.get('status'))
    .toMatchObject({ counts: { analysed: 2, failed: 0 }, analysis: { failure: null } });
});

test('no GET writes, not even after choosing a player who has no games', async () => {
  const data = await libraryWith(gamesOf('Me', 3), '--use-evals');
  const server = await serve(data);
  await server.post('players/add', { name: 'New pupil' });
  await server.post('settings', { player: 'New pupil' });
  await expect.poll(async () => (await server.get('status')).analysis.state).toBe('idle');
  const watcher = connect(data);
  const version = () => watcher.prepare('PRAGMA data_version').get().data_version;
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
  const data = await libraryWith(gamesOf('Me', 2), '--use-evals');
  const server = await serve(data);
  await expect.poll(async () => (await server.get('status')).settings.player).toBe('Me');
  const rival = newFile('rival.pgn', gamesOf('Rival', 9));
  expect((await json(['patterns', rival, '--use-evals', '--data', data])).player).toBe('Rival');
  const { stdout, stderr } = await pawnprint(['patterns', '--json', '--data', data]);
  expect([JSON.parse(stdout).player, stderr]).toEqual([
    'Me',
    expect.stringMatching(/of Me, the player chosen in the app/),
  ]);
  expect((await server.get('patterns')).report.player).toBe('Me');
  expect((await server.get('players')).players.map(({ name }) => name)).toEqual(['Me', 'Rival']);
  await server.post('settings', { player: 'Rival' });
  expect((await server.get('players')).players.map(({ name }) => name)).toEqual(['Rival']);
});

test('a report is named after a long name of astral characters', async () => {
  const name = `a${'𠮷'.repeat(200)}`;
  const server = await serve(await libraryWith(gamesOf(name, 3), '--use-evals'));
  const response = await server.ask(`api/own/report?${new URLSearchParams({ player: name })}`);
  expect(decodeURIComponent(response.headers.get('content-disposition'))).toMatch(/pawnprint-a𠮷{29}\.html$/u);
});

test('the sample opens once what was in its way is gone', async () => {
  const data = newFolder();
  writeFileSync(join(data, 'sample'), '');
  const server = await serve(data);
  const refusal = await (await server.ask('api/sample/status')).json();
  expect(refusal).toMatchObject({ code: 'fileInTheWay', nextStep: 'Move it.' });
  rmSync(join(data, 'sample'));
  expect(await statusOf(server, 'api/sample/status')).toBe(200);
});

test('an arrival keeps a count of what was skipped, and the first few', async () => {
  const server = await serve(newFolder());
  await server.ask('api/own/import', { method: 'POST', body: '{"level":"info"}\n'.repeat(20_000) });
  const [{ result }] = (await server.get('arrivals')).arrivals;
  expect([result.skipped.length, result.totals.skipped]).toEqual([20, 20_000]);
});

test('opening a game with a damaged analysis has it analysed again', async () => {
  const data = await libraryWith(gamesOf('Me', 1), '--use-evals');
  connect(data).exec("UPDATE analyses SET positions = x'ffff'");
  const server = await serve(data);
  const [{ id }] = (await server.get('games')).games;
  expect((await server.get(`game?id=${id}`)).review).toBeNull();
  await server.post('game/analyse', { id, effort: 'quick' });
  expect((await server.get(`game?id=${id}`)).review.moves).toHaveLength(1);
});
