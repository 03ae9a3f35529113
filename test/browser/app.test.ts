import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { closeSession } from '../../src/app/library/open.ts';
import { takeStoredAnalyses } from '../../src/app/library/sample.ts';
import { downloaded, launchChromium, playOnBoard, seriousViolations } from '../support/browser.ts';
import { pgnOf, SAMPLE, textOf } from '../support/games.ts';
import { startApp } from '../support/hosts.ts';
import { newFile } from '../support/program.ts';
import { sessionIn } from '../support/session.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
let browser;
let app;
let page;
let faults;

beforeAll(async () => {
  browser = await launchChromium();
  app = await startApp(browser);
  await app.post('settings', { effort: 'quick' });
  ({ page, faults } = await app.openPage());
});
afterEach(() => expect(faults.splice(0)).toEqual([]));
afterAll(() => app.stop().then(() => browser.close()));

const button = (name) => page.getByRole('button', { name, exact: true });
const link = (name) => page.getByRole('link', { name, exact: true }).first();
const boardFen = () => page.locator('.review .board').getAttribute('data-fen');

// These tests are one player's visit, in order.
test('an upload opens its newest game, and is analysed by itself, with progress, pause and the skipped game', async () => {
  await page.goto(app.url);
  await page.getByRole('heading', { name: 'Find out what costs you games' }).waitFor();
  const extra =
    pgnOf({ White: 'SamplePlayer', Black: MARKUP, Date: '2026.01.01' }) + pgnOf({ White: 'X' }, '1. e4 e5 2. Ke3 *');
  await page.locator('input[type=file]').setInputFiles(newFile('games.pgn', textOf(SAMPLE) + extra));
  await page.getByRole('heading', { name: `SamplePlayer – ${MARKUP}` }).waitFor();
  await page.getByRole('heading', { name: 'The story of the game' }).waitFor();
  await page.getByText('This is the newest of your 121 games').waitFor();
  await link('1 skipped').click();
  await page.getByText('121 new games').waitFor();
  expect(await page.getByRole('listitem').textContent()).toMatch(/games\.pgn, line \d+: .*2\.Ke3.*illegal/);
  await page.getByRole('progressbar').waitFor();
  await button('Pause').click();
  await button('Resume').click();
  await link('See what to work on').click();
  await page.locator('.home').waitFor();
  await expect.poll(async () => (await app.get('status')).counts.analysed).toBeGreaterThan(3);
  await button('Pause').click();
  await button('Resume').waitFor();
  // The engine would say the same of the rest, in a minute.
  await app.withFolder(async (folder) => {
    const session = await sessionIn(folder);
    await takeStoredAnalyses(session);
    closeSession(session);
  });
  await link('Patterns').click();
  await page.getByText('121 games · accuracy').waitFor();
  await page.reload();
});

test('the planted habit is a finding, one click from the game at that move', async () => {
  const finding = page.getByRole('article').filter({ hasText: 'French Defense as Black' }).first();
  const example = finding.locator('.thumbnail').first();
  const move = await example.locator('b').textContent();
  await example.click();
  const panel = page.getByRole('region', { name: 'Coach' });
  expect(await panel.getByRole('heading').textContent()).toContain(move);
  expect(await page.locator('.board > .cg-wrap').getAttribute('class')).toContain('orientation-black');
  await page.keyboard.press('ArrowLeft');
  const before = await boardFen();
  expect(before).toContain(' b ');
  await expect
    .poll(() =>
      page
        .locator('[data-ply][aria-current=true]')
        .getAttribute('data-ply')
        .then((ply) => page.url().endsWith(`ply=${ply}`)),
    )
    .toBe(true);
  await page.reload();
  expect(await boardFen()).toBe(before);
});

test('an own move on the board gets live engine lines', async () => {
  await page.keyboard.press('Home');
  await playOnBoard(page, 'a2a4', 'black');
  const lines = page.getByRole('region', { name: 'Engine lines' });
  expect(await lines.textContent()).toMatch(/1\.\.\..*depth \d+/);
  expect(await boardFen()).toMatch(/^rnbqkbnr\/pppppppp\/8\/8\/P7/);
  await button('Back to the game').click();
  await button('Next error').first().click();
  expect(await page.getByRole('region', { name: 'Coach' }).textContent()).toMatch(
    /\.\.\..*(?:Inaccuracy|Mistake|Blunder)/,
  );
});

test('filters live in the address', async () => {
  await link('Patterns').click();
  await page.getByText('Filters').click();
  await page.getByLabel('Colour').selectOption('black');
  await page.getByText('60 games · accuracy').waitFor();
  await link('Games').click();
  await page.goBack();
  await page.getByText('60 games · accuracy').waitFor();
  expect(page.url()).toContain('color=black');
});

test('markup in a name is text; a game can be found, analysed deeper, exported and deleted', async () => {
  await link('Games').click();
  await button('Clear').click();
  await page.getByLabel('Search').fill('onerror');
  await page.getByText('1 game', { exact: true }).waitFor();
  await link(MARKUP).click();
  await page.getByRole('heading', { name: `SamplePlayer – ${MARKUP}` }).waitFor();
  await button('Analyse deeper').click();
  await page.getByText('The numbers').click();
  await page.getByText('standard effort').waitFor();
  await page.goBack();
  expect(await downloaded(button('Export'))).toMatch(/onerror[\s\S]*Pawnprint:\sBlunder/);
  await page.getByLabel('Select all on this page').check();
  await button('Delete 1 game').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByText('No game matches').waitFor();
  expect((await app.get('status')).counts.games).toBe(120);
});

test.each([
  ['light', 1280],
  ['dark', 360],
])('every page in the %s theme at %i px fits and has no serious accessibility fault', async (colorScheme, width) => {
  const [{ gameId, ply }] = (await app.get('patterns')).report.findings[0].examples;
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 800 });
  const pages = {
    patterns: 'article',
    start: 'form',
    games: 'tbody tr',
    [`games/${gameId}?ply=${ply + 1}`]: 'cg-board piece',
    train: 'cg-board piece',
    players: 'article',
    labels: 'table',
    settings: '[aria-label=Backup]',
  };
  for (const [path, ready] of Object.entries(pages)) {
    await page.goto(app.url + path);
    await page.waitForSelector(ready);
    expect(await seriousViolations(page), path).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth'), path).toBe(width);
  }
});
