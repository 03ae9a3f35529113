import { csvParse } from 'd3-dsv';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { brokenWords } from '../support/broken-words.ts';
import { downloaded, launchChromium, seriousViolations } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { hrefOf, startApp } from '../support/hosts.ts';
import { newFile, output } from '../support/program.ts';

const FOOLS_MATE = '1. f3 {[%eval -0.6]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4# 0-1';
const dayOf = (index) => new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10).replaceAll('-', '.');
const games = (length, tagsOf, moves) =>
  Array.from({ length }, (_, index) => pgnOf({ Date: dayOf(index), ...tagsOf(index) }, moves)).join('');

/** Student loses 70 scored games as White and wins 10 as Black. The other games wait for analysis. */
const GAMES = [
  games(70, (index) => ({ White: 'Student', Black: `TheRivalWithALongName${index}` }), FOOLS_MATE),
  games(10, (index) => ({ White: `Novice${index}`, Black: 'Student' }), FOOLS_MATE),
  games(3, (index) => ({ White: 'Student', Black: `Waiting${index}` }), '1. e4 c6 1/2-1/2'),
  games(2, (index) => ({ White: 'Guest', Black: `Host${index}` }), '1. d4 1-0'),
  games(1000, (index) => ({ White: `A${index}`, Black: `B${index}`, Event: 'Crowd' }), '1. c4 1-0'),
].join('');

let browser;
let app;
let page;
let faults;
/** The id of the list of Student's losses. */
let losses;

beforeAll(async () => {
  browser = await launchChromium();
  app = await startApp(browser);
  await app.post('settings', { paused: true, player: 'Student' });
  await app.withFolder((data) => output(['import', newFile('games.pgn', GAMES), '--use-evals', '--data', data]));
  losses = (await app.get('coaching')).costs.results.loss.list;
  ({ page, faults } = await app.openPage());
  page.setDefaultTimeout(30_000);
});
afterEach(() => expect(faults.splice(0)).toEqual([]));
afterAll(() => app.stop().then(() => browser.close()));

const button = (name) => page.getByRole('button', { name, exact: true }).first();
const link = (name) => page.getByRole('link', { name, exact: true }).first();
const seen = (text) => page.getByText(text, { exact: true }).first().waitFor();
const open = (path) => page.goto(app.url + path);
const address = () => decodeURIComponent(page.url().slice(app.url.length));
const current = () => page.locator('nav a[aria-current]').textContent();
const tickPage = () => page.getByLabel('Select all on this page').check();
const scrollTop = () => expect.poll(() => page.evaluate('scrollY'), { timeout: 10_000 });

async function deleteTicked(games) {
  await button(`Delete ${games}`).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await seen(`Deleted ${games}.`);
}

test("among everyone's games, colour and result are neither on nor offered", async () => {
  await open('games?color=black&result=win&since=2020');
  await seen('10 games');
  await page.getByLabel('Whose').selectOption('true');
  await seen('1,085 games');
  expect(address()).toBe('games?since=2020&everyone=true');
  await open('games?color=black&since=2020&everyone=true');
  await seen('1,085 games');
  expect(await page.locator('summary').textContent()).toBe('Filters (1 on)');
  expect(await page.getByLabel(/^(Colour|Result)/).count()).toBe(0);
});

test('filters that match nothing say so and can be cleared; games that wait say that', async () => {
  for (const path of ['costs', 'patterns', 'progress', 'games']) {
    await open(`${path}?opening=Nonesuch`);
    await seen('No game matches');
    expect(await page.locator('.empty p').textContent(), path).toBe('Opening: Nonesuch');
  }
  await button('Clear the filters').click();
  await seen('83 games');
  await open('costs?opening=caro+kann+defence');
  await seen('3 games are not analysed. Resume the analysis to see results.');
});

test('the menu carries the filters from page to page, and each page shows them', async () => {
  await open('costs?color=white');
  for (const name of ['Patterns', 'Train', 'Progress', 'Games']) {
    await link(name).click();
    await (name === 'Train' ? page.getByText('Colour: white').waitFor() : seen('Filters (1 on)'));
    expect(address()).toBe(`${name.toLowerCase()}?color=white`);
  }
  await seen('73 games');
  await page.locator('summary').click();
  await seen('Colour: white');
  for (const name of ['Grades', 'Openings'])
    expect(await link(name).getAttribute('href')).toBe(hrefOf(`/${name.toLowerCase()}?color=white`));
});

test('a page that is left before its arrows are drawn logs no error', async () => {
  await open('costs');
  await seen('How this is worked out');
  await page.evaluate('held = []; requestAnimationFrame = (draw) => held.push(draw); 0');
  await page
    .locator(`a[href*="${encodeURIComponent(losses)}"]`)
    .first()
    .dispatchEvent('click');
  await page.locator('.moment cg-board').first().waitFor();
  await link('Games').dispatchEvent('click');
  await seen('83 games');
  expect(await page.evaluate('held.map((draw) => draw()).length')).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});

test('Back and a reload keep the place and what was opened, though the content comes late', async () => {
  // Opening the address that is open would be a reload, whose place is held against a script's scrolling.
  await open('lessons');
  await open('games');
  await seen('83 games');
  await page.evaluate('scrollTo(0, 900)');
  await app.route(page, /own\/games\?/, (route) => setTimeout(() => route.continue(), 300));
  await page.reload();
  await seen('83 games');
  await app.unroute(page, /own\/games\?/);
  await scrollTop().toBe(900);

  await link('Costs').dispatchEvent('click');
  await seen('How this is worked out');
  await scrollTop().toBe(0);
  await page.getByText('How this is worked out').click();
  await expect.poll(address).toBe('costs?shown=method');
  const top = await page.evaluate('scrollY');
  await link('Games').dispatchEvent('click');
  await seen('83 games');
  await scrollTop().toBe(0);
  await page.goBack();
  await page.getByText('That is why the causes add up').waitFor();
  await scrollTop().toBe(top);
  await page.goBack();
  await scrollTop().toBe(900);
});

test('a thousand ticks survive paging and a reload, and are what Export exports', async () => {
  await open('games?everyone=true&format=csv');
  const { games: first } = await app.get('games?everyone=true&limit=200');
  for (let start = 0; start < 1000; start += 50) {
    await page.locator('.games tbody input:not(:checked)').first().waitFor();
    await page.getByLabel('Select all on this page').dispatchEvent('click');
    await page.locator('main nav button:last-child').dispatchEvent('click');
  }
  await page.reload();
  const ids = csvParse(await downloaded(button('Export 1,000 games'))).map(({ id }) => id);
  expect([ids.length, new Set(ids).size]).toEqual([1000, 1000]);
  expect(ids).toEqual(expect.arrayContaining(first.map(({ id }) => id)));
  await page.getByLabel('Whose').selectOption('');
  expect(csvParse(await downloaded(button('Export')))).toHaveLength(83);
});

test('an export says what it leaves out', async () => {
  await open('games?format=moves-csv');
  expect(csvParse(await downloaded(button('Export')))).toHaveLength(320);
  await page.getByRole('status').getByText('left out of the moves: 3 games of 83').waitFor();
});

test('a list opens as exactly its games, to sort, page and export', async () => {
  await open(`list?id=${losses}&last=70`);
  // Five of the newest 70 are wins.
  const total = 65;
  await seen(`${total} in all, newest first · Last games: 70`);
  const study = await app.text(`train/study?${new URLSearchParams({ last: 70, list: losses })}`);
  expect(await downloaded(button('PGN for a Lichess study'))).toBe(study);
  await page.getByText('Lichess takes 64 chapters').waitFor();
  await link('These games as a table').click();
  await seen(`${total} games · Last games: 70`);
  expect(await page.locator('h1').textContent()).toBe('Your losses');
  await button('Opponent').click();
  await button('Next').click();
  await seen(`51 to ${total} of ${total}`);
  const exported = await downloaded(button('Export'));
  expect(exported.match(/\[White "Student"\]\n\[Black "TheRival/g)).toHaveLength(total);
  expect(exported.match(/\[Event /g)).toHaveLength(total);
  await link('All games').click();
  await seen('83 games');
});

test("a list belongs to its count's page, where a change of player leads", async () => {
  for (const [path, name] of [
    ['list?id=finding/x', 'Patterns'],
    ['list?id=habit/x', 'Patterns'],
    ['list?id=repeat/x', 'Patterns'],
    ['list?id=grades/x', 'Grades'],
    ['list?id=tree/x', 'Openings'],
  ]) {
    await page.evaluate(`history.pushState(null, '', '${hrefOf(`/${path}`)}')`);
    expect(await link(`Back to ${name}`).getAttribute('href')).toBe(hrefOf(`/${name.toLowerCase()}`));
    expect(await current()).toBe(name);
    await page.getByRole('alert').waitFor();
  }
  // No count has those ids.
  expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([]);
  for (const [path, after] of [
    ['prepare', 'openings'],
    [`list?id=${losses}&player=Student`, 'costs'],
    [`games?list=${losses}&player=Student`, 'games'],
  ]) {
    await open(path);
    await page.getByLabel('Player', { exact: true }).selectOption('Guest');
    expect(address()).toBe(`${after}?player=Guest`);
  }
  await seen('2 games');
  await app.post('settings', { player: 'Student' });
});

test('the menu is one row at 1024 px, and More works by keyboard', async () => {
  await page.setViewportSize({ width: 1024, height: 800 });
  await open('games');
  await page.getByLabel('Player', { exact: true }).waitFor();
  expect((await page.locator('header').boundingBox()).height).toBeLessThan(60);
  expect(await link('Settings').count()).toBe(0);
  await button('More').focus();
  for (const key of ['Enter', 'Tab', 'Escape']) await page.keyboard.press(key);
  expect(await page.locator(':focus').getAttribute('aria-expanded')).toBe('false');
  for (const key of ['Enter', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await seen('What the labels mean');
  expect(await link('Settings').count()).toBe(0);
});

test('at 360 px the meanings and the dates show, and no word is broken', async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const [path, text] of [
    ['labels', 'The likely result changes'],
    [`list?id=${losses}`, 'These games as a table'],
    ['', 'All games'],
    ['games', '2020-03-10'],
    ['games?offset=50', 'Caro-Kann Defense'],
  ]) {
    await open(path);
    await seen(text);
    expect(await brokenWords(page), path).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth'), path).toBe(360);
  }
  await button('Menu').click();
  expect(await page.getByRole('navigation', { name: 'Pages', exact: true }).getByRole('link').count()).toBe(13);
  expect(await seriousViolations(page)).toEqual([]);
  await page.setViewportSize({ width: 1280, height: 860 });
});

test("on Lichess's scale the labels page gives its rule", async () => {
  await app.post('settings', { scale: 'lichess' });
  await open('labels');
  await seen('Drop in winning chances');
  expect(await page.locator('.label-rules td').allTextContents()).toEqual([
    '5 to under 10',
    '10 to under 15',
    '15 or more',
  ]);
  expect(await page.locator('main').textContent()).not.toMatch(/penalty|Excellent|always an error/i);
});

test("deleting the last page turns back, and deleting a player's last games is no error", async () => {
  await open('games?offset=50');
  await tickPage();
  await deleteTicked('33 games');
  await seen('50 games');
  await expect.poll(address).toBe('games');
  await expect.poll(() => page.locator('tbody tr').count()).toBe(50);

  await open('games?player=Guest');
  await tickPage();
  await deleteTicked('2 games');
  await seen('50 games');
  expect([address(), await page.getByRole('alert').count()]).toEqual(['games', 0]);
  // The page learns that the player is gone from a refusal.
  expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([]);
});
