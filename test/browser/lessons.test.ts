import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchChromium, playOnBoard, seriousViolations } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { hrefOf, NO_REPLY, startApp } from '../support/hosts.ts';
import { json, newFile, newFolder, output, pawnprint } from '../support/program.ts';

const MATE_IN_ONE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const NOTE = 'next, find <b>f7</b>';

const data = newFolder();
let browser;
let app;
let page;
let faults;

beforeAll(async () => {
  const games = newFile('games.pgn', pgnOf({ White: 'Me', Black: 'Rival' }, '1. e4 e5 2. Ba6 bxa6 *'));
  const analysed = output(['patterns', games, '--player', 'Me', '--effort', 'quick', '--data', data]);
  [browser] = await Promise.all([launchChromium(), analysed]);
  app = await startApp(browser, { data });
  await app.post('settings', { paused: true });
  ({ page, faults } = await app.openPage({ viewport: { width: 360, height: 640 } }));
});
afterEach(() => expect(faults.splice(0)).toEqual([]));
afterAll(() => app.stop().then(() => browser.close()));

const button = (name) => page.getByRole('button', { name, exact: true });
const dialog = () => page.getByRole('dialog');
const closed = () => dialog().waitFor({ state: 'detached' });
const shelf = () => app.get('lessons');

test('a review stars the position before an error and a side line, and typing leaves the board alone', async () => {
  await page.goto(`${app.url}lessons`);
  await page.getByText('Nothing is starred yet').waitFor();
  const [{ id }] = (await app.get('games')).games;
  await page.goto(`${app.url}games/${id}?ply=3`);
  const board = () => page.locator('.review .board').getAttribute('data-fen');
  const shown = await board();
  await button('Star before 2.Ba6').click();
  await dialog().waitFor();
  await page.keyboard.type(NOTE);
  await page.keyboard.press('Home');
  await page.getByLabel('Put it in a new lesson').fill('Tuesday');
  await page.getByLabel('Answer move').fill('Nf6');
  await button('Save').click();
  await dialog().getByText('not a legal move').waitFor();
  await page.keyboard.press('ArrowLeft');
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByLabel('Answer move').fill('Ba6');
  await dialog().getByText('The engine calls Ba6 a blunder').waitFor();
  await page.getByLabel('Answer move').fill('2.Bc4');
  await page.keyboard.press('Escape');
  await closed();
  await page.getByRole('region', { name: 'Stars' }).getByText(NOTE).waitFor();
  expect([await board(), await page.locator(':focus').textContent()]).toEqual([shown, 'Starred: before 2.Ba6']);

  await playOnBoard(page, 'b8a6', 'white');
  await button('Star this position').click();
  await page.getByLabel('Tuesday').check();
  await button('Save').click();
  await closed();
  expect(await shelf()).toMatchObject({
    lessons: [{ name: 'Tuesday', stars: [1, 2] }],
    stars: [{ source: { ply: 3, sideLine: ['b8a6'] } }, { note: NOTE, answer: 'f1c4', source: { played: 'f1a6' } }],
  });
});

test('a note survives a failed save, two Escapes and Back', async () => {
  await page.goto(`${app.url}lessons`);
  await page.getByRole('link', { name: 'Tuesday' }).click();
  await page.getByLabel('Paste a FEN').fill(MATE_IN_ONE);
  await button('Add it').click();
  await app.route(page, /stars\/edit/, (route) => route.abort());
  await page.getByLabel('Note').fill('The back rank');
  await page.keyboard.press('Escape');
  await dialog().getByText(NO_REPLY).waitFor();
  await page.keyboard.press('Escape');
  await button('Discard changes').waitFor();
  await expect.poll(() => button('Save').getAttribute('aria-disabled')).toBe('false');
  await app.unroute(page, /stars\/edit/);
  await page.goBack();
  await page.getByText('The back rank').waitFor();
  expect((await shelf()).stars[0].note).toBe('The back rank');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('changes that are discarded leave the note as it was', async () => {
  await page.goto(`${app.url}lessons`);
  await page.getByRole('button', { name: /^Edit/ }).first().click();
  await page.getByLabel('Note').fill('A slip');
  await button('Discard changes').click();
  await closed();
  expect((await shelf()).stars[0].note).toBe('The back rank');
});

test('a lesson is ordered by keyboard, and saved as homework and as a study', async () => {
  await page.goto(`${app.url}lessons/1?player=Me`);
  await button('Move position 1 later').focus();
  for (const key of ['Enter', 'Enter', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Move position 3 later');
  await expect.poll(async () => (await shelf()).lessons[0].stars).toEqual([2, 3, 1]);
  expect(await page.getByRole('link', { name: 'Practise' }).getAttribute('href')).toBe(
    hrefOf('/train?player=Me&lesson=1'),
  );
  expect([await seriousViolations(page), await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
    [],
    360,
  ]);

  const saved = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
  };
  expect(await saved('Homework to print')).toEqual(['pawnprint-Tuesday.html', expect.stringMatching(/Ra8#.*2\.Bc4/s)]);
  const [, study] = await saved('Lichess study');
  const byCommand = (folder) => output(['lessons', 'tuesday', '--format', 'study', '--data', folder]);
  expect(await app.withFolder(byCommand)).toBe(study);
});

test('the command line lists what the app has, and refuses what it cannot do', async () => {
  const folder = await app.withFolder(async (lent) => lent);
  const run = (...args) => pawnprint(['lessons', ...args, '--data', folder]);
  expect(await json(['lessons', '--data', folder])).toEqual(await shelf());
  expect((await run('1')).stdout).toMatch(/Tuesday {2}3 positions.*Answer: 2\.Bc4/s);
  expect([(await run('Monday')).code, (await run('--format', 'homework')).code]).toEqual([1, 2]);
});
