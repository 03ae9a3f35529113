import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { SKILLS } from '../../src/coaching/profile/skills.ts';
import { documentOf } from '../../src/report/document.ts';
import { firstPage } from '../../src/report/first-page.ts';
import { flawsOf, NARROW, openPage, overflowOf } from '../support/browser.ts';
import { newFile } from '../support/program.ts';
import { app, chooseInMenu, click, expectNoFaults, heading, openApp, page, seen, visit } from '../support/served.ts';
import { chesscomGame, lichessGame } from '../support/sites.ts';

test('a name becomes games, a second account joins the player, a goal shows, and the report opens offline', async () => {
  const online = {
    lichess: [lichessGame(1), lichessGame(2)],
    months: { '2025-01': [chesscomGame(1, '2025-01')] },
  };
  await openApp({ online, settings: { paused: false } });
  await visit();
  for (const [name, outcome] of [
    ['nobody', 'no user "nobody"'],
    ['Student', 'your 2 games'],
  ]) {
    await page.getByLabel('User name').fill(name);
    await click('Fetch games');
    await page.getByText(outcome).waitFor();
  }
  await heading('Student – rival2').waitFor();
  await chooseInMenu('Students and reports');
  await page.getByLabel('Name', { exact: true }).fill('Student');
  await page.getByLabel('Chess.com name').fill('Student');
  await click('Add');
  await page.getByText('Names and accounts').click();
  await seen('never synced');
  await click("Fetch everybody's new games");
  await seen('3 games · last');
  const toSetGoals = page.getByRole('link', { name: 'Set goals for Student' });
  expect(await toSetGoals.getAttribute('href')).toBe('/insights/progress?player=Student&open=goals');
  await app.post('goals/add', { ids: ['kingSafety'] });
  await page.getByRole('list', { name: 'Goals of Student' }).getByText('Too early to say').waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), click('Report on Student')]);
  const file = newFile(download.suggestedFilename(), '');
  await download.saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await heading('1. King safety Goal: too early to say').waitFor();
  await heading('Opening leaks').waitFor();
  expect(await flawsOf(page)).toEqual([]);
  expectNoFaults(/404/);
});

test("at its fullest, the report's first page is one sheet of A4 or Letter, and fits a phone", async () => {
  const words = (length) => 'Maximiliana overlooked the bishop '.repeat(10).slice(0, length);
  const name = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(6);
  const priority = {
    title: words(60),
    goal: { verdict: 'noChange' },
    tally: words(130),
    advice: words(210),
    example: { fen: '4k3/8/8/8/8/8/8/4K3 w - - 0 1', side: 'white', move: null, opponent: name, text: words(260) },
  };
  const profileWith = (headline, fact) => ({
    games: 5000,
    headline: words(headline),
    facts: Array(3).fill({ text: words(fact) }),
    skills: Object.values(SKILLS).map(({ title }) => ({ title, rating: -100, standsOut: true })),
  });
  const fullest = {
    player: name,
    games: 5000,
    profile: profileWith(80, 190),
    days: ['2024-09-30', '2025-12-30'],
    filters: [words(200)],
    priorities: [priority, priority, priority],
    note: words(60),
    slips: [],
    goingWell: words(150),
    improved: Array(5).fill(words(130)),
  };
  const brief = { ...priority, title: words(20), tally: words(100), advice: words(170) };
  const fullestInLargeType = {
    ...fullest,
    player: words(20),
    profile: profileWith(50, 120),
    filters: [words(40)],
    priorities: Array(3).fill({ ...brief, example: { ...brief.example, text: words(90) } }),
    goingWell: words(70),
    improved: [words(130)],
  };
  const { page } = await openPage(NARROW);
  onTestFinished(() => page.context().close());
  await page.setContent(documentOf('', {}, [firstPage(fullest), firstPage(fullestInLargeType), 'The third page']));
  expect(await page.locator('.crowded').count()).toBe(1);
  expect(await overflowOf(page)).toBe(0);
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(3);
});
