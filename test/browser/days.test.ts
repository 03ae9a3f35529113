import { afterEach, beforeAll, expect, test } from 'vitest';
import { flawsOf, NARROW } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { folderWithScores } from '../support/scored.ts';
import { button, click, expectNoFaults, openApp, page, seen, visit } from '../support/served.ts';
import { LOS_ANGELES } from '../support/zone.ts';

const GAMES = ['05:41:00', '05:51:00'].map((UTCTime, index) =>
  pgnOf(
    { White: 'Student', Black: `Robot${index}`, BlackTitle: 'BOT', UTCDate: '2025.01.01', UTCTime },
    '1. f3 {[%eval -0.6]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4# 0-1',
  ),
);

beforeAll(async () => openApp({ data: await folderWithScores(GAMES.join('')), timezoneId: LOS_ANGELES, ...NARROW }));
afterEach(() => expectNoFaults());

test("games against computers are listed, on the player's day", async () => {
  await visit('games');
  await expect.poll(() => page.locator('td.day').allTextContents()).toEqual(['31 Dec 2024', '31 Dec 2024']);
  expect(await page.locator('td.opponent .chip').allTextContents()).toEqual(['computer', 'computer']);
});

test('somebody who has played only computers can count those games, and the choice goes with them', async () => {
  for (const address of ['insights/losses', 'openings', 'train', '']) {
    await visit(address);
    await button('Count them').waitFor();
  }
  expect(await flawsOf(page)).toEqual([]);
  await click('Count them');
  await seen('counted too');
  await page.getByRole('link', { name: 'Start practice' }).click();
  await page.locator('.drill cg-board').waitFor();
});

test('the filter on opponents shows what each page goes by, and offers nothing twice', async () => {
  const opponents = page.getByLabel('Opponents');
  const chosen = () => opponents.locator('option:checked').textContent();
  await visit('games');
  await click('Filters');
  await expect.poll(chosen).toBe('Any');
  await opponents.selectOption('People');
  await expect.poll(() => page.locator('td.day').count()).toBe(0);

  await visit('insights/losses');
  await click('Filters');
  await expect.poll(chosen).toBe('People');
  expect(await opponents.locator('option').allTextContents()).toEqual(['Any', 'People', 'Computers']);
  await opponents.selectOption('Any');
  await seen('2 losses');
  await opponents.selectOption('People');
  await page.locator('.chosen-filters').waitFor({ state: 'detached' });
});
