import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pgnOf } from '../support/games.ts';
import { FAKE_ENGINE, newFile } from '../support/program.ts';
import {
  addFile,
  app,
  expectNoFaults,
  holdAnalysis,
  openActivity,
  openApp,
  openOwnApp,
  page,
  seen,
  untilInReview,
  visit,
} from '../support/served.ts';

test('a file in another code page is asked about before any of it is stored, and one tap reads it', async () => {
  await openApp();
  const fileOf = (White, Black) => Buffer.from(pgnOf({ White, Black }), 'latin1');
  const whites = async () => (await app.get('games?everyone=true')).games.map(({ white }) => white).sort();
  await holdAnalysis();
  await visit('start');
  await addFile('games.pgn', fileOf('Èâàíîâ', 'A'));
  const choice = page.getByRole('button', { name: 'Иванов Cyrillic (Windows-1251)' });
  await choice.waitFor();
  expect(await whites()).toEqual([]);
  await page.getByRole('link', { name: 'Train' }).click();
  await choice.waitFor({ state: 'detached' });
  await page.goBack();
  await choice.click();
  await untilInReview();

  await page.goBack();
  await addFile('club.zip', zipSync({ 'a.pgn': fileOf('Müller', 'B'), 'b.pgn': fileOf('Èâàíîâ', 'C') }));
  await choice.click();
  await expect.poll(whites).toEqual(['Müller', 'Иванов', 'Иванов']);

  await visit('start');
  await page.getByText('How files are read').click();
  await page.getByLabel('Text encoding').selectOption('windows-1250');
  await addFile('games.pgn', fileOf('Kempiñski', 'D'));
  await untilInReview();
  await page.goBack();
  await page.getByText('Paste a game').click();
  await page.getByLabel('Paste PGN').fill(pgnOf({ White: 'Peña', Black: 'E' }));
  await page.getByRole('button', { name: 'Add pasted games' }).click();
  await untilInReview();
  expect(await whites()).toEqual(['Kempiński', 'Müller', 'Peña', 'Иванов', 'Иванов']);
  expectNoFaults(/status of 400/);
});

test('of many files, one that lost a game is in sight', async () => {
  await openApp();
  const games = Array.from({ length: 24 }, (_, round) => pgnOf({ White: `Pupil${round}`, Black: 'A' }));
  games[0] += pgnOf({ White: 'B', Black: 'A' }, '1. e4 e5 2. Ke3 Nc6 3. d4 *');
  const files = games.map((pgn, round) => newFile(`round${round}.pgn`, pgn));
  await visit('start');
  await page.locator('input[type=file]').setInputFiles(files);
  await page.getByRole('link', { name: '1 skipped' }).click();
  await seen('(1 with something left out)');

  await page.locator('input[type=file]').setInputFiles(files.slice(0, 5));
  await seen('round4.pgn: 0 new games');
  expect(
    await page
      .getByText(/^round0.pgn, line/)
      .filter({ visible: true })
      .count(),
  ).toBe(1);
});

test('a game that the engine fails on is shown on every page, and can be tried again', async () => {
  const env = { FAKE_FAULT: 'exit', FAKE_WHEN: '/5P2/' };
  await openOwnApp({ args: ['--engine', FAKE_ENGINE], env });
  await app.upload(pgnOf({ White: 'A', Black: 'B' }));
  await visit('settings');
  await page.getByRole('button', { name: '1 game not analysed' }).waitFor();
  await openActivity();
  await seen(/^1 game could not be analysed.*engine failed/);
  await expect.poll(async () => (await app.get('status')).analysis.state).toBe('idle');
  const { revision } = await app.get('status');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(async () => (await app.get('status')).revision).toBeGreaterThan(revision);
});

test('games that name no players get a way on from Today', async () => {
  await openApp();
  await app.upload('1. e4 e5 *');
  await visit();
  await page.getByRole('link', { name: 'review each game' }).waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});
