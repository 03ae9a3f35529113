import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, seriousViolations } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { hrefOf, startApp } from '../support/hosts.ts';
import { newFile, newFolder, output } from '../support/program.ts';
import { LOS_ANGELES } from '../support/zone.ts';

const GAMES = ['05:41:00', '05:51:00'].map((UTCTime, index) =>
  pgnOf(
    { White: 'Student', Black: `Robot${index}`, BlackTitle: 'BOT', UTCDate: '2025.01.01', UTCTime },
    '1. f3 e5 2. g4 Qh4# 0-1',
  ),
);

let browser;
let app;
let page;
let faults;

beforeAll(async () => {
  const data = newFolder();
  await output(['patterns', newFile('games.pgn', GAMES.join('')), '--effort', 'quick', '--data', data]);
  browser = await launchChromium();
  app = await startApp(browser, { data });
  ({ page, faults } = await app.openPage({ timezoneId: LOS_ANGELES, viewport: { width: 360, height: 640 } }));
});

afterAll(async () => {
  await app?.stop();
  await browser?.close();
});

const visit = (address) => page.goto(new URL(hrefOf(address), app.url).href);

test("games against computers are listed, on the player's day", async () => {
  await visit('/games');
  await expect.poll(() => page.locator('td.day').allTextContents()).toEqual(['2024-12-31', '2024-12-31']);
  expect(await page.locator('td.who .chip').allTextContents()).toEqual(['computer', 'computer']);
});

test('somebody who has played only computers can count those games, and the choice goes with them', async () => {
  for (const address of ['/costs', '/openings', '/train', '/']) {
    await visit(address);
    await page.getByRole('button', { name: 'Count them' }).waitFor();
  }
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Count them' }).click();
  await page.getByText('Games against computers are counted too.').waitFor();
  await page.getByRole('link', { name: 'Start practice' }).click();
  await page.locator('.drill cg-board').waitFor();
  expect(faults).toEqual([]);
});

test('the filter on opponents shows what each page goes by, and offers nothing twice', async () => {
  const opponents = page.getByLabel('Opponents');
  const chosen = () => opponents.locator('option:checked').textContent();
  await visit('/games?panel=open');
  await expect.poll(chosen).toBe('Any');
  await opponents.selectOption('People');
  await expect.poll(() => page.locator('td.day').count()).toBe(0);

  await visit('/costs?panel=open');
  await expect.poll(chosen).toBe('People');
  expect(await opponents.locator('option').allTextContents()).toEqual(['Any', 'People', 'Computers']);
  await opponents.selectOption('Any');
  await page.getByText('You dropped 2 points in 2 games').waitFor();
  await opponents.selectOption('People');
  await page.getByText('Filters', { exact: true }).waitFor();
  expect(faults).toEqual([]);
});
