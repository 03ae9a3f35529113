import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { launchChromium, openPage, seriousViolations } from '../support/browser.ts';
import { newFile, newFolder, serve } from '../support/program.ts';
import { chesscomGame, lichessGame, startSites } from '../support/sites.ts';

test('a name becomes games, a second account joins the player, and the report opens offline', async () => {
  const site = await startSites({
    lichess: [lichessGame(1), lichessGame(2)],
    months: { '2025-01': [chesscomGame(1, '2025-01')] },
  });
  const [browser, server] = await Promise.all([launchChromium(), serve(newFolder(), { env: site.env })]);
  const { page, faults } = await openPage(browser);
  await page.goto(server.url);
  for (const [name, outcome] of [
    ['nobody', 'Lichess has no user "nobody"'],
    ['Student', '2 new games'],
  ]) {
    await page.getByLabel('User name').fill(name);
    await page.getByRole('button', { name: 'Fetch games' }).click();
    await page.getByText(outcome).waitFor();
  }
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('link', { name: 'Players' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Student');
  await page.getByLabel('Chess.com name').fill('Student');
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByText('never synced').waitFor();
  await page.getByRole('button', { name: 'Sync all accounts' }).click();
  await page.getByText('3 games · 0 waiting').waitFor();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download report' }).click(),
  ]);
  const file = newFile(download.suggestedFilename(), '');
  await download.saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await server.stop();
  await page.getByRole('heading', { name: 'Habits to break' }).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  expect(faults).toEqual([]);
  site.close();
  await browser.close();
});
