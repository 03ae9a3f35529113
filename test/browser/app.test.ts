import { afterEach, beforeAll, expect, test } from 'vitest';
import { closeSession } from '../../src/app/library/open.ts';
import { takeStoredAnalyses } from '../../src/app/library/sample.ts';
import { downloaded, playOnBoard } from '../support/browser.ts';
import { pgnOf, SAMPLE, textOf } from '../support/games.ts';
import {
  addFile,
  app,
  button,
  chooseFilter,
  click,
  dialog,
  expectNoFaults,
  heading,
  link,
  openActivity,
  openApp,
  page,
  seen,
  visit,
} from '../support/served.ts';
import { sessionIn } from '../support/session.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

beforeAll(() => openApp({ settings: { paused: false } }));
afterEach(() => expectNoFaults());

const boardFen = () => page.locator('.review .board').getAttribute('data-fen');

// These tests are one player's visit, in order.
test('an upload opens its newest game, and is analysed by itself, with progress, pause and the skipped game', async () => {
  await visit();
  const extra =
    pgnOf({ White: 'SamplePlayer', Black: MARKUP, Date: '2026.01.01' }) + pgnOf({ White: 'X' }, '1. e4 e5 2. Ke3 *');
  await addFile('games.pgn', textOf(SAMPLE) + extra);
  await heading(`SamplePlayer – ${MARKUP}`).waitFor();
  await heading('The story of the game').waitFor();
  await openActivity();
  await page.getByRole('progressbar').waitFor();
  await click('Pause');
  await button('Resume').waitFor();
  await page.keyboard.press('Escape');
  await seen('121 games');
  await link('1 skipped').click();
  await seen('121 new games');
  expect(await page.getByRole('listitem').textContent()).toMatch(/games\.pgn, line \d+: .*2\.Ke3.*illegal/);
  const analysed = async () => (await app.get('status')).counts.analysed;
  const whilePaused = await analysed();
  await link('Today').click();
  await page.locator('.today').waitFor();
  await openActivity();
  await click('Resume');
  await expect.poll(analysed).toBeGreaterThan(whilePaused);
  await click('Pause');
  await button('Resume').waitFor();
  // The engine would say the same of the rest, in a minute.
  const session = await sessionIn(app.data);
  await takeStoredAnalyses(session);
  closeSession(session);
  await link('Insights').click();
  await link('Patterns').click();
  await seen('over 121 games');
  await page.reload();
});

test('the planted habit is a finding, whose examples open the game at that move', async () => {
  const finding = page.locator('.grade-answer, .finding').filter({ hasText: 'French Defense as Black' }).first();
  await finding.locator('summary').click();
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
  await click('Back to the game');
  await click('Next error');
  expect(await page.getByRole('region', { name: 'Coach' }).textContent()).toMatch(
    /\.\.\..*(?:Inaccuracy|Mistake|Blunder)/,
  );
});

test('filters live in the address', async () => {
  await link('Insights').click();
  await link('Patterns').click();
  await chooseFilter('Colour', 'black');
  await seen('over 60 games');
  await link('Games').click();
  await page.goBack();
  await seen('over 60 games');
  expect(page.url()).toContain('color=black');
});

test('markup in a name is text; a game can be found, analysed deeper, exported and deleted', async () => {
  await link('Games').click();
  await click('Take off the filter Colour: black');
  await page.getByLabel('Search').fill('onerror');
  await page.getByText('1 game', { exact: true }).waitFor();
  await link(MARKUP).click();
  await heading(`SamplePlayer – ${MARKUP}`).waitFor();
  await click('Analyse deeper');
  await page.getByText("The engine's numbers").click();
  await seen('standard effort');
  await page.goBack();
  await click('Export or delete');
  expect(await downloaded(button('Export all'))).toMatch(/onerror[\s\S]*Pawnprint:\sBlunder/);
  await page.getByLabel('Select all on this page').check();
  await click('Delete 1 game');
  await click('Delete', dialog());
  await seen('No game matches');
  expect((await app.get('status')).counts.games).toBe(120);
});
