import { csvParse } from 'd3-dsv';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { brokenWords } from '../support/broken-words.ts';
import { DESKTOP, downloaded, flawsOf, overflowOf } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { folderWithScores } from '../support/scored.ts';
import {
  app,
  button,
  chooseFilter,
  chooseInMenu,
  click,
  dialog,
  expectNoFaults,
  heading,
  hold,
  link,
  openApp,
  page,
  seen,
  visit,
} from '../support/served.ts';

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

/** The id of the list of Student's losses. */
let losses;

beforeAll(async () => {
  await openApp({ data: await folderWithScores(GAMES), settings: { player: 'Student' } });
  losses = (await app.get('coaching')).costs.results.loss.list;
});
afterEach(() => expectNoFaults());

const shown = (text) => seen(text, { exact: true });
const address = () => decodeURIComponent(page.url().slice(app.url.length));
const tickPage = () => page.getByLabel('Select all on this page').check();
const chosenFilters = () => page.locator('.chosen-filters button').allInnerTexts();
const scrollTop = () => expect.poll(() => page.evaluate('scrollY'));

async function deleteTicked(games) {
  await click(`Delete ${games}`);
  await click('Delete', dialog());
  await shown(`Deleted ${games}.`);
}

test("among everyone's games, colour and result are neither on nor offered", async () => {
  await visit('games?color=black&result=win&since=2020');
  await shown('10 games');
  await chooseFilter('Whose', 'true');
  await shown('1,085 games by everyone');
  expect(address()).toBe('games?since=2020&everyone=true');
  await visit('games?color=black&since=2020&everyone=true');
  await shown('1,085 games by everyone');
  expect(await chosenFilters()).toEqual([expect.stringContaining('From: 2020')]);
  await click('Filters');
  await dialog().getByLabel('From').waitFor();
  expect(await page.getByLabel(/^(Colour|Result)/).count()).toBe(0);
});

test('filters that match nothing say so and can be cleared; games that wait say that', async () => {
  for (const path of ['insights', 'insights/losses', 'insights/progress', 'openings/leaks', 'games']) {
    await visit(`${path}?opening=Nonesuch`);
    await shown('No game matches');
    expect(await page.locator('.empty p').textContent(), path).toBe('Opening: Nonesuch');
  }
  await click('Clear the filters');
  await shown('83 games');
  await visit('insights/losses?opening=caro+kann+defence');
  await seen('3 games are not analysed');
  await visit('insights');
  await seen('The analysis has done 80 of 1,085 games');
  await button('Resume analysis').waitFor();
});

test('the filters go along from place to place, and each page shows them', async () => {
  await visit('insights?color=white');
  for (const [name, path] of Object.entries({
    'What loses games': 'insights/losses',
    Progress: 'insights/progress',
    Games: 'games',
  })) {
    await link(name).click();
    await expect.poll(chosenFilters).toEqual([expect.stringContaining('Colour: white')]);
    expect(address()).toBe(`${path}?color=white`);
  }
  await shown('73 games');
  const hrefs = ['Openings', 'Train'].map((name) => link(name).getAttribute('href'));
  expect(await Promise.all(hrefs)).toEqual(['/openings?color=white', '/train']);
});

test('a page that is left before its arrows are drawn logs no error', async () => {
  await visit('insights/losses');
  await shown('How do we know?');
  await page.evaluate('held = []; requestAnimationFrame = (draw) => held.push(draw); 0');
  await page
    .locator(`a[href*="${encodeURIComponent(losses)}"]`)
    .first()
    .dispatchEvent('click');
  await page.locator('.moment cg-board').first().waitFor();
  await link('Games').dispatchEvent('click');
  await shown('83 games');
  expect(await page.evaluate('held.map((draw) => draw()).length')).toBeGreaterThan(0);
});

test('Back and a reload keep the place and what was opened, though the content comes late', async () => {
  // Opening the address that is open would be a reload, whose place is held against a script's scrolling.
  await visit('lessons');
  await visit('games');
  await shown('83 games');
  await page.evaluate('scrollTo(0, 900)');
  const release = await hold(/own\/games\?/);
  await page.reload();
  await heading('Games').waitFor();
  await release();
  await shown('83 games');
  await scrollTop().toBe(900);

  await link('Insights').dispatchEvent('click');
  await shown('How do we know?');
  await scrollTop().toBe(0);
  await page.getByText('How do we know?').click();
  await expect.poll(address).toBe('insights?shown=method');
  const top = await page.evaluate('scrollY');
  await link('Games').dispatchEvent('click');
  await shown('83 games');
  await scrollTop().toBe(0);
  await page.goBack();
  await seen('Seven rating points are one more win');
  await scrollTop().toBe(top);
  await page.goBack();
  await scrollTop().toBe(900);
});

test('a thousand ticks survive paging and a reload, and are what Export exports', async () => {
  await visit('games?everyone=true&format=csv&tick=true');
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
  await chooseFilter('Whose', '');
  expect(csvParse(await downloaded(button('Export all')))).toHaveLength(83);
});

test('an export says what it leaves out', async () => {
  await visit('games?format=moves-csv&tick=true');
  expect(csvParse(await downloaded(button('Export all')))).toHaveLength(320);
  await page.getByRole('status').getByText('left out of the moves: 3 games of 83').waitFor();
});

test('a list opens as exactly its games, to sort, page and export', async () => {
  await visit(`list?id=${losses}&last=70`);
  // Five of the newest 70 are wins.
  const total = 65;
  await shown(`${total} in all, newest first · Number of recent games: 70`);
  const study = await app.text(`train/study?${new URLSearchParams({ last: 70, list: losses })}`);
  expect(await downloaded(button('PGN for a Lichess study'))).toBe(study);
  await seen('Lichess takes 64 chapters');
  await link('These games as a table').click();
  await shown(`${total} games · Number of recent games: 70`);
  expect(await page.locator('h1').textContent()).toBe('Your losses');
  await click('Opponent');
  await click('Next');
  await shown(`51 to ${total} of ${total}`);
  await click('Export or delete');
  const exported = await downloaded(button('Export all'));
  expect(exported.match(/\[White "Student"\]\n\[Black "TheRival/g)).toHaveLength(total);
  expect(exported.match(/\[Event /g)).toHaveLength(total);
  await link('Games').click();
  await click('Take off the filter Number of recent games: 70');
  await shown('83 games');
});

test("a list belongs to its count's page, where a change of player leads", async () => {
  await visit('list?id=grades/x');
  expect(await link('Go back').getAttribute('href')).toBe('/insights/patterns');
  expect(await page.locator('nav a[aria-current]').innerText()).toBe('Insights');
  // No count has that id.
  await page.getByRole('alert').waitFor();
  expectNoFaults(/404/);
  await app.post('players/add', { name: 'Guest' });
  for (const [path, after] of [
    [`list?id=${losses}&player=Student`, 'insights/losses'],
    [`games?list=${losses}&player=Student`, 'games'],
  ]) {
    await visit(path);
    await chooseInMenu('Guest');
    expect(address()).toBe(`${after}?player=Guest`);
  }
  await shown('2 games');
  expect((await app.get('names')).usual, 'a look at a student changes nobody into "you"').toBe('Student');
  await app.post('players/remove', { name: 'Guest' });
});

test('at 360 px the meanings and the dates show, and no word is broken', async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const [path, text] of [
    ['labels', 'The likely result changes'],
    [`list?id=${losses}`, 'These games as a table'],
    ['', 'Review the game'],
    ['games', '10 Mar 2020'],
    ['games?offset=50', 'Caro-Kann Defense'],
  ]) {
    await visit(path);
    await shown(text);
    expect(await brokenWords(page), path).toEqual([]);
    expect(await overflowOf(page), path).toBe(0);
  }
  expect(await flawsOf(page)).toEqual([]);
  await page.setViewportSize(DESKTOP.viewport);
});

test("on Lichess's scale the labels page gives its rule", async () => {
  await app.post('settings', { scale: 'lichess' });
  await visit('labels');
  await shown('Drop in winning chances');
  expect(await page.locator('.label-rules td').allTextContents()).toEqual([
    '5 to under 10',
    '10 to under 15',
    '15 or more',
  ]);
  expect(await page.locator('main').textContent()).not.toMatch(/penalty|Excellent|always an error/i);
});

test("deleting the last page turns back, and deleting a player's last games is no error", async () => {
  await visit('games?offset=50&tick=true');
  await tickPage();
  await deleteTicked('33 games');
  await shown('50 games');
  await expect.poll(address).toBe('games?tick=true');
  await expect.poll(() => page.locator('tbody tr').count()).toBe(50);

  await visit('games?player=Guest&tick=true');
  await tickPage();
  await deleteTicked('2 games');
  await shown('50 games');
  expect([address(), await page.getByRole('alert').count()]).toEqual([expect.not.stringContaining('Guest'), 0]);
  // The page learns that the player is gone from a refusal.
  expectNoFaults(/404/);
});
