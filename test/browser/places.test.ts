import { afterEach, beforeAll, expect, test } from 'vitest';
import { closeSession } from '../../src/app/library/open.ts';
import { takeStoredAnalyses } from '../../src/app/library/sample.ts';
import { PLACES } from '../../web/shell/places.ts';
import { DESKTOP, flawsOf, PHONE } from '../support/browser.ts';
import { SAMPLE, textOf } from '../support/games.ts';
import { PAGES } from '../support/pages.ts';
import {
  app,
  changeDevice,
  chooseInMenu,
  click,
  expectNoFaults,
  heading,
  link,
  openApp,
  page,
  seen,
  visit,
} from '../support/served.ts';
import { sessionIn } from '../support/session.ts';

beforeAll(async () => {
  await openApp();
  await app.upload(textOf(SAMPLE));
  const session = await sessionIn(app.data);
  await takeStoredAnalyses(session);
  closeSession(session);
});
afterEach(() => expectNoFaults());

/** Within the app, since a load would take longer than the look. */
async function open(path) {
  await page.evaluate((path) => history.pushState(null, '', path), path);
  await page.locator('main').locator(PAGES[path]).first().waitFor();
  await page.locator('.loading').waitFor({ state: 'detached' });
}

test.each([
  ['every page, on a dark phone', { ...PHONE, colorScheme: 'dark' }, Object.keys(PAGES)],
  ['every place, on a light desktop', DESKTOP, [...PLACES.map(({ path }) => path), '/players']],
])('nothing is found amiss on %s', async (_, device, paths) => {
  await changeDevice(device);
  await visit();
  for (const path of paths) {
    await open(path);
    expect(await flawsOf(page), path).toEqual([]);
  }
});

test('at 390 px Today is two screens and 200 words at most, with its main action and the places on the first', async () => {
  const viewport = { width: 390, height: 664 };
  await changeDevice({ ...PHONE, viewport });
  await visit();
  await page.locator('.my-week .tally').first().waitFor();
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBeLessThanOrEqual(2 * viewport.height);
  expect((await page.locator('main').innerText()).split(/\s+/).length).toBeLessThanOrEqual(200);
  const [action, places] = await Promise.all(
    ['main .primary', '.places'].map((part) => page.locator(part).boundingBox()),
  );
  expect(action.y + action.height).toBeLessThan(places.y);
  expect(places.y + places.height).toBe(viewport.height);
});

test('with large text a game keeps its opponent, and nothing lies over the filters', async () => {
  await changeDevice(PHONE);
  await visit('games');
  await page.evaluate("document.documentElement.style.fontSize = '150%'");
  const name = page.locator('.opponent .whole-name').first();
  expect(await name.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await page.getByRole('button', { name: 'Filters' }).tap();
  await page.getByRole('dialog').waitFor();
});

test('the keyboard reaches every control of every place, and works the menu and the filters', async () => {
  await changeDevice();
  await visit();
  const controls = 'a:not([aria-hidden]), button:enabled, input, select, summary';
  for (const { path } of PLACES) {
    await open(path);
    const unreached = await page.locator(controls).evaluateAll((all) => {
      window.unreached = new Set(all.filter((each) => each.checkVisibility()));
      addEventListener('focusin', ({ target }) => unreached.delete(target));
      return unreached.size;
    });
    await page.locator('.skip').focus();
    // The engine's lines may bring more stops meanwhile.
    for (let stop = 0; stop < unreached + 20; stop++) await page.keyboard.press('Tab');
    expect(
      await page.evaluate('[...unreached].filter((each) => each.isConnected).map((each) => each.outerHTML)'),
      path,
    ).toEqual([]);
  }
  const focused = () => page.locator(':focus').innerText();
  await page.getByRole('button', { name: 'Filters' }).press('Enter');
  await page.getByRole('dialog').locator(':focus').waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect.poll(focused).toBe('Filters');
  await page.getByRole('button', { name: /^Menu/ }).press('Enter');
  await expect.poll(focused).toBe('Add games');
  expect(await flawsOf(page)).toEqual([]);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await heading('What the labels mean').waitFor();
});

test('the arrow leads back to where the player came from, past the steps within a page', async () => {
  await visit();
  await link('Review the game').click();
  await page.locator('.coach .primary').click();
  await page.waitForURL(/moment=1/);
  await link('Go back').click();
  await page.locator('.today').waitFor();

  await visit('insights/losses/hanging');
  const entries = await page.evaluate('history.length');
  await link('Go back').click();
  await seen('Choose a cause');
  expect(await page.evaluate('history.length'), 'or the next arrow would lead down again').toBe(entries);
});

test("the board's colours are the player's choice, and outlast a reload", async () => {
  const squares = () =>
    page
      .locator('cg-board')
      .first()
      .evaluate((board) => getComputedStyle(board).backgroundImage);
  await visit();
  const usual = await squares();
  await chooseInMenu('Settings and backup');
  await click('Blue');
  await visit();
  expect(await squares()).toMatch(/gradient/);
  expect(await squares()).not.toBe(usual);
});

test.each(['games', 'openings', 'openings/leaks', 'insights', 'insights/losses', 'insights/progress'])(
  '%s names a bad filter, and asks with it only once',
  async (path) => {
    const refused = [];
    const note = (response) => response.status() === 400 && refused.push(response.url());
    page.on('response', note);
    await visit(`${path}?last=0`);
    await seen('Give a whole number of 1 or more');
    await click('Take off the filter Number of recent games: 0');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    page.off('response', note);
    expect(refused).toHaveLength(1);
    expectNoFaults(/400/);
  },
);
