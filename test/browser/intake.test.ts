import { zipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { IS_SITE, startApp } from '../support/hosts.ts';
import { FAKE_ENGINE, newFile } from '../support/program.ts';
import { ZSTD_GAME } from '../support/zstd.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

async function started(options) {
  const app = await startApp(browser, options);
  onTestFinished(app.stop);
  return app;
}

test('a file in another code page is asked about before any of it is stored, and one tap reads it', async () => {
  const app = await started();
  const { page, faults } = await app.openPage();
  const fileOf = (White, Black) => Buffer.from(pgnOf({ White, Black }), 'latin1');
  const add = (name, bytes) => page.locator('input[type=file]').setInputFiles(newFile(name, bytes));
  const whites = async () => (await app.get('games?everyone=true')).games.map(({ white }) => white).sort();
  await page.goto(`${app.url}start`);
  await add('games.pgn', fileOf('Èâàíîâ', 'A'));
  const choice = page.getByRole('button', { name: 'Иванов Cyrillic (Windows-1251)' });
  await choice.waitFor();
  expect(await whites()).toEqual([]);
  await page.getByRole('link', { name: 'Lessons' }).click();
  await choice.waitFor({ state: 'detached' });
  await page.goBack();
  await choice.click();
  await page.getByRole('heading', { name: 'Иванов – A' }).waitFor();

  await page.goBack();
  await add('club.zip', zipSync({ 'a.pgn': fileOf('Müller', 'B'), 'b.pgn': fileOf('Èâàíîâ', 'C') }));
  await choice.click();
  await expect.poll(whites).toEqual(['Müller', 'Иванов', 'Иванов']);

  await page.goto(`${app.url}start`);
  await page.getByLabel('Text encoding').selectOption('windows-1250');
  await add('games.pgn', fileOf('Kempiñski', 'D'));
  await page.getByRole('heading', { name: 'Kempiński – D' }).waitFor();
  await page.goBack();
  await page.getByLabel('Paste PGN').fill(pgnOf({ White: 'Peña', Black: 'E' }));
  await page.getByRole('button', { name: 'Add pasted games' }).click();
  await page.getByRole('heading', { name: 'Peña – E' }).waitFor();
  expect(faults.filter((fault) => !/status of 400/.test(fault))).toEqual([]);
});

test('of many files, one that lost a game is in sight', async () => {
  const app = await started();
  const { page } = await app.openPage();
  const games = Array.from({ length: 24 }, (_, round) => pgnOf({ White: `Pupil${round}`, Black: 'A' }));
  games[0] += pgnOf({ White: 'B', Black: 'A' }, '1. e4 e5 2. Ke3 Nc6 3. d4 *');
  const files = games.map((pgn, round) => newFile(`round${round}.pgn`, pgn));
  await page.goto(`${app.url}start`);
  await page.locator('input[type=file]').setInputFiles(files);
  await page.getByRole('link', { name: '1 skipped' }).click();
  await page.getByText('(1 with something left out)').waitFor();

  await page.locator('input[type=file]').setInputFiles(files);
  await page.getByText('round23.pgn: 0 new games').waitFor();
  expect(
    await page
      .getByText(/^round0.pgn, line/)
      .filter({ visible: true })
      .count(),
  ).toBe(1);
});

test('a Zstandard file is read, and refused once a byte of it has changed', async () => {
  const app = await started();
  const { page } = await app.openPage();
  await page.goto(`${app.url}start`);
  const add = (bytes) => page.locator('input[type=file]').setInputFiles(newFile('games.pgn.zst', bytes));
  await add(Buffer.from(ZSTD_GAME.toString('latin1').replace('a3', 'h3'), 'latin1'));
  await page.getByText(/games.pgn.zst is damaged/).waitFor();
  await add(ZSTD_GAME);
  await page.getByRole('heading', { name: 'A – Z' }).waitFor();
  expect((await app.get('games?everyone=true')).games).toHaveLength(1);
});

// Only the server takes another engine.
test.skipIf(IS_SITE)('a game that the engine fails on is shown on every page, and can be tried again', async () => {
  const env = { FAKE_FAULT: 'exit', FAKE_WHEN: '/5P2/' };
  const app = await started({ args: ['--engine', FAKE_ENGINE], env });
  await app.upload(pgnOf({ White: 'A', Black: 'B' }));
  const { page } = await app.openPage();
  await page.goto(`${app.url}settings`);
  await page.getByText(/^1 game could not be analysed\. The engine failed twice/).waitFor();
  await expect.poll(async () => (await app.get('status')).analysis.state).toBe('idle');
  const { revision } = await app.get('status');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(async () => (await app.get('status')).revision).toBeGreaterThan(revision);
});

test('games that name no players get a way on from the home page', async () => {
  const app = await started();
  await app.upload('1. e4 e5 *');
  const { page } = await app.openPage();
  await page.goto(app.url);
  await page.getByRole('link', { name: 'review each game' }).waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});
