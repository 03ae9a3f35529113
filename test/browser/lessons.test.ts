import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { downloaded, flawsOf, NARROW, playOnBoard } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { json, output, pawnprint } from '../support/program.ts';
import {
  analysedLibrary,
  app,
  button,
  click,
  dialog,
  expectNoFaults,
  link,
  openApp,
  page,
  seen,
  visit,
} from '../support/served.ts';

const MATE_IN_ONE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const NOTE = 'next, find <b>f7</b>';

beforeAll(async () => {
  const data = await analysedLibrary(pgnOf({ White: 'Me', Black: 'Rival' }, '1. e4 e5 2. Ba6 bxa6 *'), 'Me');
  await openApp({ data, ...NARROW });
});
afterEach(() => expectNoFaults());

const closed = () => dialog().waitFor({ state: 'detached' });
const shelf = () => app.get('lessons');

test('a review stars the position before an error and a side line, and typing leaves the board alone', async () => {
  await visit('lessons');
  await seen('Nothing is starred yet');
  const [{ id }] = (await app.get('games')).games;
  await visit(`games/${id}?ply=3`);
  const board = () => page.locator('.review .board').getAttribute('data-fen');
  const shown = await board();
  await click('Star before 2.Ba6');
  await dialog().waitFor();
  await page.keyboard.type(NOTE);
  await page.keyboard.press('Home');
  await page.getByLabel('Put it in a new lesson').fill('Tuesday');
  await page.getByLabel('Answer move').fill('Nf6');
  await click('Save');
  await dialog().getByText('not a legal move').waitFor();
  await page.keyboard.press('ArrowLeft');
  expect(await flawsOf(page)).toEqual([]);
  await page.getByLabel('Answer move').fill('Ba6');
  await dialog().getByText('Ba6 a blunder').waitFor();
  await page.getByLabel('Answer move').fill('2.Bc4');
  await page.keyboard.press('Escape');
  await closed();
  await page.getByRole('region', { name: 'Stars' }).getByText(NOTE).waitFor();
  expect([await board(), await page.locator(':focus').textContent()]).toEqual([shown, 'Starred: before 2.Ba6']);

  await playOnBoard(page, 'b8a6', 'white');
  await click('Star this position');
  await page.getByLabel('Tuesday').check();
  await click('Save');
  await closed();
  expect(await shelf()).toMatchObject({
    lessons: [{ name: 'Tuesday', stars: [1, 2] }],
    stars: [{ source: { ply: 3, sideLine: ['b8a6'] } }, { note: NOTE, answer: 'f1c4', source: { played: 'f1a6' } }],
  });
});

test('a note survives a failed save, two Escapes and Back', async () => {
  await visit('lessons');
  await page.getByRole('link', { name: 'Tuesday' }).click();
  await page.getByLabel('Paste a FEN').fill(MATE_IN_ONE);
  await click('Add it');
  await page.route(/stars\/edit/, (route) => route.abort());
  await page.getByLabel('Note').fill('The back rank');
  await page.keyboard.press('Escape');
  await dialog().getByText('not answering').waitFor();
  await page.keyboard.press('Escape');
  await button('Discard changes').waitFor();
  await expect.poll(() => button('Save').getAttribute('aria-disabled')).toBe('false');
  await page.unroute(/stars\/edit/);
  await page.goBack();
  await seen('The back rank');
  expect((await shelf()).stars[0].note).toBe('The back rank');
  expectNoFaults(/ERR_FAILED/);
});

test('changes that are discarded leave the note as it was', async () => {
  await visit('lessons');
  await page.getByRole('button', { name: /^Edit/ }).first().click();
  await page.getByLabel('Note').fill('A slip');
  await click('Discard changes');
  await closed();
  expect((await shelf()).stars[0].note).toBe('The back rank');
});

test('a lesson is ordered by keyboard, and saved as homework and as a study', async () => {
  // Mates in one, which cost the engine nothing.
  const { id } = await app.post('lessons/add', { name: 'Mates' });
  for (const rank of ['1R2K3', '2R1K3', '3RK3']) {
    const { star } = await app.post('stars/add', { fen: MATE_IN_ONE.replace('R3K3', rank) });
    await app.post('lessons/put', { id, star: star.id });
  }
  const order = async () => (await shelf()).lessons.find((lesson) => lesson.id === id).stars;
  const [first, ...rest] = await order();
  await visit(`lessons/${id}?player=Me`);
  await button('Move position 1 later').focus();
  for (const key of ['Enter', 'Enter', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Move position 3 later');
  await expect.poll(order).toEqual([...rest, first]);
  expect(await link('Practise').getAttribute('href')).toBe(`/train/session?player=Me&lesson=${id}`);
  expect(await flawsOf(page)).toEqual([]);

  const [file] = await Promise.all([page.waitForEvent('download'), click('Homework to print')]);
  expect(file.suggestedFilename()).toBe('pawnprint-Mates.html');
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/Rc8#.*Rd8#.*Rb8#/s);
  const byCommand = output(['lessons', 'mates', '--format', 'study', '--data', app.data]);
  expect(await downloaded(button('Lichess study'))).toBe(await byCommand);
});

test('the command line lists what the app has, and refuses what it cannot do', async () => {
  const run = (...args) => pawnprint(['lessons', ...args, '--data', app.data]);
  expect(await json(['lessons', '--data', app.data])).toEqual(await shelf());
  expect((await run('1')).stdout).toMatch(/Tuesday {2}3 positions.*Answer: 2\.Bc4/s);
  expect([(await run('Monday')).code, (await run('--format', 'homework')).code]).toEqual([1, 2]);
});

test("a lesson that is made in a star's dialog is listed at once", async () => {
  await visit('lessons');
  await page.getByRole('button', { name: /^Edit/ }).first().click();
  await page.getByLabel('Put it in a new lesson').fill('Friday');
  await click('Save');
  const listed = page.getByRole('region', { name: 'Your own lessons' });
  await expect.poll(() => listed.textContent()).toContain('Friday');
});
