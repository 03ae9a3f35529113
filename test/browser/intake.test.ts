import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { IS_SITE, startApp } from '../support/hosts.ts';
import { FAKE_ENGINE, newFile } from '../support/program.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

async function started(options) {
  const app = await startApp(browser, options);
  onTestFinished(app.stop);
  return app;
}

test('a file in another code page gets a note, and is read rightly once that is chosen', async () => {
  const app = await started();
  const { page, faults } = await app.openPage();
  const fileAgainst = (Black) => newFile('games.pgn', Buffer.from(pgnOf({ White: 'Èâàíîâ', Black }), 'latin1'));
  await page.goto(`${app.url}start`);
  await page.locator('input[type=file]').setInputFiles(fileAgainst('A'));
  await page.getByText(/read as windows-1252.*choose another text encoding/).waitFor();
  await page.goBack();
  await page.getByLabel('Text encoding').selectOption('windows-1251');
  await page.locator('input[type=file]').setInputFiles(fileAgainst('B'));
  await page.getByRole('heading', { name: 'Иванов – B' }).waitFor();
  await page.goBack();
  await page.getByLabel('Paste PGN').fill(pgnOf({ White: 'Peña', Black: 'C' }));
  await page.getByRole('button', { name: 'Add pasted games' }).click();
  await page.getByRole('heading', { name: 'Peña – C' }).waitFor();
  const { games } = await app.get('games?everyone=true');
  expect(games.map(({ white }) => white)).toEqual(['Peña', 'Иванов', 'Èâàíîâ']);
  expect(faults).toEqual([]);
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
