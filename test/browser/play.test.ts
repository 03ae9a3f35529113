import { afterEach, beforeAll, expect, test } from 'vitest';
import { flawsOf, NARROW, playOnBoard } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import {
  analysedLibrary,
  app,
  button,
  changeDevice,
  click,
  expectNoFaults,
  heading,
  link,
  openApp,
  page,
  seen,
  untilInReview,
  visit,
} from '../support/served.ts';

const GAME = pgnOf(
  { White: 'Me', Black: 'Rival', WhiteElo: '1200', BlackElo: '1200' },
  '1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1',
);
let id;

beforeAll(async () => {
  await openApp({ data: await analysedLibrary(GAME + pgnOf({ White: 'Other', Black: 'Me', WhiteElo: '1200' }), 'Me') });
  ({ id } = (await app.get('games?player=Me')).games.find(({ black }) => black === 'Rival'));
});
afterEach(() => expectNoFaults());

const boardFen = () => page.locator('.board').getAttribute('data-fen');

test('an error shows what others play, with a chart, and nothing of it while it is being asked', async () => {
  const people = page.getByRole('region', { name: 'How people play here' });
  await visit(`games/${id}?player=Me&moment=1`);
  await button('Show the answer').waitFor();
  expect(await people.count()).toBe(0);
  await click('Show the answer');
  await people.getByRole('img', { name: /at 600.*at 1200.*at 2400/ }).waitFor();
  expect(await page.locator('.findable').innerText()).toMatch(/your level/);
  expect(await people.locator('[aria-current=true]').textContent()).toMatch(/Ng5/);
  expect(await flawsOf(page)).toEqual([]);
  const before = await boardFen();
  await people.getByRole('button').first().click();
  await expect.poll(boardFen).not.toBe(before);
});

test('a game is played on from a review, survives a reload, is taken back, and is reviewed', async () => {
  await changeDevice(NARROW);
  await visit(`games/${id}?player=Me&ply=5`);
  await link('Play from here').click();
  await click('Undo 3.Ng5');
  await seen('White to move');
  await page.getByLabel("Opponent's level").waitFor();
  expect(await page.getByLabel("Opponent's level").inputValue()).toBe('1200');
  const start = await boardFen();
  await page.getByLabel("Opponent's level").selectOption('900');
  await playOnBoard(page, 'f1c4', 'white');
  await expect.poll(boardFen).toMatch(/ w \S+ \S+ \d+ 4$/);
  const answered = await boardFen();
  await page.reload();
  await heading('Your move').waitFor();
  expect([await boardFen(), await flawsOf(page)]).toEqual([answered, []]);
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await heading('Looking back').waitFor();
  expect(await boardFen()).toBe(start);
  await button('Back to the game').dblclick();
  await expect.poll(boardFen).toBe(answered);
  await visit('?player=Me');
  await page.getByRole('link', { name: /^Go on with your game/ }).click();
  await expect.poll(boardFen).toBe(answered);
  await click('Take back');
  await expect.poll(boardFen).toBe(start);
  await playOnBoard(page, 'f1c4', 'white');
  await expect.poll(boardFen).toBe(answered);
  await click('Resign');
  await click('Review the game');
  await untilInReview();
  await seen('Me – Pawnprint');
  await visit('?player=Me');
  await heading('Last game').waitFor();
  expect(await page.getByText('Go on with your game').count()).toBe(0);
});

test('from an opening, the opponent moves first where it is their turn', async () => {
  await visit('openings?player=Me&color=white&moves=e4');
  await link('Play from here').click();
  await click('Start');
  await heading('Your move').waitFor();
  expect(await boardFen()).toMatch(/\/4P3\/.* w .* 2$/);
});

test('a second game does not replace one that is unfinished', async () => {
  for (const level of [800, 1600]) {
    await visit(`play?player=Me&level=${level}`);
    await page.getByLabel("Opponent's level").waitFor();
    await playOnBoard(page, 'e2e4', 'white');
    await expect.poll(boardFen).toMatch(/ w .* 2$/);
  }
  await visit('play?player=Me');
  await expect
    .poll(() => page.getByRole('link', { name: /^Go on with your game/ }).allTextContents())
    .toEqual([expect.stringMatching(/1600, after 1 move$/), expect.stringMatching(/800/)]);
});
