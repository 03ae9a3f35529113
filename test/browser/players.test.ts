import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { documentOf } from '../../src/report/document.ts';
import { firstPage } from '../../src/report/first-page.ts';
import { launchChromium, openPage, seriousViolations } from '../support/browser.ts';
import { hrefOf, startApp } from '../support/hosts.ts';
import { newFile } from '../support/program.ts';
import { chesscomGame, lichessGame, startSites } from '../support/sites.ts';

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

test('a name becomes games, a second account joins the player, a goal shows, and the report opens offline', async () => {
  const site = await startSites({
    lichess: [lichessGame(1), lichessGame(2)],
    months: { '2025-01': [chesscomGame(1, '2025-01')] },
  });
  const app = await startApp(browser, { sites: site });
  const { page, faults } = await app.openPage();
  await page.goto(app.url);
  for (const [name, outcome] of [
    ['nobody', 'Lichess has no user "nobody"'],
    ['Student', 'This is the newest of your 2 games'],
  ]) {
    await page.getByLabel('User name').fill(name);
    await page.getByRole('button', { name: 'Fetch games' }).click();
    await page.getByText(outcome).waitFor();
  }
  await page.getByRole('heading', { name: 'Student – rival2' }).waitFor();
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('link', { name: 'Players' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Student');
  await page.getByLabel('Chess.com name').fill('Student');
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByText('never synced').waitFor();
  await page.getByRole('button', { name: 'Sync all accounts' }).click();
  await page.getByText('3 games · 0 waiting').waitFor();
  const toSetGoals = page.getByRole('link', { name: 'Set goals for Student' });
  expect(await toSetGoals.getAttribute('href')).toBe(hrefOf('/progress?player=Student'));
  await app.post('goals/add', { ids: ['kingSafety'] });
  await page.getByRole('list', { name: 'Goals of Student' }).getByText('Too early to say').waitFor();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download report' }).click(),
  ]);
  const file = newFile(download.suggestedFilename(), '');
  await download.saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await page.getByRole('heading', { name: '1. King safety Goal: too early to say' }).waitFor();
  await page.getByRole('heading', { name: 'Habits to break' }).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  // A browser logs the 404 for the name that is nobody's.
  expect(faults.filter((fault) => !fault.includes('404'))).toEqual([]);
  await app.stop();
  site.close();
});

test("at its fullest, the report's first page is one sheet of A4 or Letter, and fits a phone", async () => {
  const words = (length) => 'Maximiliana overlooked the bishop '.repeat(10).slice(0, length);
  const name = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(6);
  const priority = {
    title: words(60),
    goal: { verdict: 'noChange' },
    tally: words(130),
    advice: words(150),
    example: { fen: '4k3/8/8/8/8/8/8/4K3 w - - 0 1', side: 'white', move: null, opponent: name, text: words(260) },
  };
  const fullest = {
    player: name,
    games: 5000,
    recentGames: 200,
    days: ['2024-09-30', '2025-12-30'],
    filters: [words(200)],
    priorities: [priority, priority, priority],
    note: words(60),
    slips: [],
    goingWell: words(150),
    improved: Array(5).fill(words(130)),
  };
  const brief = { ...priority, title: words(20), tally: words(60), advice: words(100) };
  const fullestInLargeType = {
    ...fullest,
    player: words(60),
    filters: [words(40)],
    priorities: Array(3).fill({ ...brief, example: { ...brief.example, text: words(80) } }),
    goingWell: words(70),
    improved: Array(3).fill(words(130)),
  };
  const { page } = await openPage(browser, { viewport: { width: 360, height: 800 } });
  await page.setContent(documentOf('', {}, [firstPage(fullest), firstPage(fullestInLargeType), 'The third page']));
  expect(await page.locator('.crowded').count()).toBe(1);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(3);
});
