import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { NARROW, shapesOn } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { changedBy, folderOf } from '../support/libraries.ts';
import {
  analysedLibrary,
  app,
  button,
  click,
  expectNoFaults,
  hold,
  openOwnApp,
  page,
  visit,
} from '../support/served.ts';

/** 1...g5 is an error, and 3.Qh6 gives the queen away. */
const GAME = pgnOf({ White: 'Me', Black: 'Rival', Result: '0-1' }, '1. e4 g5 2. Qh5 Nc6 3. Qh6 Nxh6 0-1');
const [DECIDING, OPPONENTS] = [4, 1];

let library;
beforeAll(async () => {
  library = readFileSync(join(await analysedLibrary(GAME, 'Me'), 'library.sqlite'));
});
afterEach(() => expectNoFaults(/Failed to load resource/));

/** A server remembers its checks, so each test has its own. */
async function start(options) {
  await openOwnApp({
    data: folderOf(changedBy(library, "REPLACE INTO settings VALUES ('paused', 'true')")),
    ...options,
  });
  await app.post('settings', { player: 'Me' });
  const asked = [];
  page.on('request', (request) => request.url().endsWith('game/check') && asked.push(request.postDataJSON().ply));
  return { asked, id: (await app.get('games')).games[0].id };
}
const sign = (state) => page.locator(`.check-sign.${state}`);

test('a move fills in with a sign, the one that is read goes first, and the buttons keep their place', async () => {
  const { id, asked } = await start();
  await page.setViewportSize(NARROW.viewport);
  const release = await hold(/game\/check/);
  await visit(`games/${id}?ply=${OPPONENTS + 1}`);
  await sign('checking').waitFor();
  const top = async () => (await page.locator('.coach-actions').boundingBox()).y;
  const before = await top();
  await release();
  await sign('checked').waitFor();
  const { explanation } = (await app.get(`game?id=${id}`)).review.moves[OPPONENTS];
  expect(await page.locator('.coach-text').textContent()).toContain(explanation.text);
  expect([explanation.isChecked, asked[0], await top()]).toEqual([true, OPPONENTS, before]);
  await expect.poll(() => asked[1]).toBe(DECIDING);
});

test('an answer has no arrow until it is checked, and the reader stays at the moment', async () => {
  const { id } = await start();
  const release = await hold(/game\/check/);
  await visit(`games/${id}?moment=key`);
  await click('Show the answer');
  await sign('checking').waitFor();
  expect(await shapesOn(page)).toEqual([]);
  await release();
  await sign('checked').waitFor();
  const [better] = (await app.get(`game?id=${id}`)).review.moves[DECIDING].explanation.better;
  await expect.poll(() => shapesOn(page)).toEqual([`better ${better}`, 'played h5h6']);
  expect(page.url()).toContain('stage=answer');
});

test('a hint, a try and its verdict outlast the checks that arrive meanwhile', async () => {
  const { id } = await start();
  const waiting = [];
  await page.route(/game\/(check|try)/, (route) => waiting.push(route));
  async function answer(path) {
    const find = () => waiting.findIndex((route) => route.request().url().endsWith(path));
    await expect.poll(find).not.toBe(-1);
    await waiting.splice(find(), 1)[0].continue();
  }
  await visit(`games/${id}?moment=key`);
  await click('Hint');
  await page.locator('.coach .move-input input').fill('Qh6');
  await page.keyboard.press('Enter');
  const trying = page.getByText('Checking with the engine…');
  await trying.waitFor();
  await answer('check');
  // The next check is asked for once the page has the last.
  await expect.poll(() => waiting.length).toBe(2);
  expect(await trying.count()).toBe(1);

  await answer('try');
  const verdict = page.getByRole('heading', { name: /Not Qh6/ });
  await verdict.waitFor();
  const reread = page.waitForResponse(/game\?/);
  await answer('check');
  await (await reread).finished();
  await click('Show me why');
  expect([await verdict.count(), page.url()]).toEqual([1, expect.stringContaining('stage=hinted')]);
});

test('on a small phone the move box is on the first screen, and a wrong try moves no button', async () => {
  const { id } = await start();
  await page.setViewportSize(NARROW.viewport);
  await visit(`games/${id}?moment=key`);
  const [box, answer] = [page.locator('.coach .move-input input'), button('Show the answer')];
  const before = await answer.boundingBox();
  const { y, height } = await box.boundingBox();
  expect([y + height <= before.y, before.y + before.height <= NARROW.viewport.height]).toEqual([true, true]);
  await box.fill('Qh6');
  await page.keyboard.press('Enter');
  await button('Show me why').waitFor();
  // A heading with a chip is a pixel or two taller.
  expect(await answer.boundingBox()).toEqual({ ...before, y: expect.closeTo(before.y, -1) });
});

test('an example gets its better move with its check', async () => {
  const { id, asked } = await start();
  const release = await hold(/game\/check/);
  await visit('list?id=cost/hanging&player=Me');
  await sign('checking').waitFor();
  expect(await page.locator('.moment .caption').textContent()).not.toContain('better');
  // It is asked for only once it is seen to be on the screen.
  await expect.poll(() => asked).toEqual([DECIDING]);
  await release();
  await sign('checked').waitFor();
  const { best, explanation } = (await app.get(`game?id=${id}&player=Me`)).review.moves[DECIDING];
  expect(await page.locator('.moment .caption').textContent()).toContain(best);
  expect(await page.locator('.moment .reason').textContent()).toContain(explanation.text);
  expect(asked).toEqual([DECIDING]);
});

test('a failing engine is told once, and the review can still be used', async () => {
  const { id, asked } = await start();
  const refusal = { code: 'engineFailed', cause: 'It broke.', nextStep: 'Mend it.' };
  await page.route(/game\/check/, (route) => route.fulfill({ status: 500, json: refusal }));
  await visit(`games/${id}?ply=${DECIDING + 1}`);
  await sign('failed').waitFor();
  expect(await page.getByText('It broke.').count()).toBe(1);
  await click('Why not Qh6?');
  await expect.poll(() => page.url()).toContain('show=refutation');
  await click('OK');
  expect([await page.getByText('It broke.').count(), asked]).toEqual([0, [DECIDING]]);
});
