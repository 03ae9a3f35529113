// What old browsers and iOS do in their own way, as far as Chromium can imitate it.

import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { pgnOf } from '../support/games.ts';
import { NEWER_FUNCTIONS } from '../support/old-safari.ts';
import { ROOT } from '../support/program.ts';
import { beforeWorkers } from '../support/site-files.ts';
import { startSites } from '../support/sites.ts';
import { visitSite } from '../support/visit.ts';

test('no built file names a function or a colour that Safari 16.4 lacks', () => {
  const files = globSync(['site/**/*.{js,css}', 'dist/web/**/*.{js,css}'], { cwd: ROOT, absolute: true });
  const patterns = [...NEWER_FUNCTIONS, 'light-dark'].map((name) => new RegExp(`\\b${name.replace('.', '\\.')}\\(`));
  const found = files.flatMap((file) => {
    const text = readFileSync(file, 'utf8');
    return patterns.filter((pattern) => pattern.test(text)).map((pattern) => `${file}: ${pattern}`);
  });
  expect(files.length).toBeGreaterThan(5);
  expect(found).toEqual([]);
});

test("the colours that the build has rewritten follow the device's theme, unless one is chosen", async () => {
  const { page } = await (await visitSite()).openTab('labels');
  async function background(colorScheme, theme) {
    await page.emulateMedia({ colorScheme });
    return page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      return getComputedStyle(document.body).backgroundColor;
    }, theme);
  }
  const [light, dark] = [await background('light', 'system'), await background('dark', 'system')];
  expect(light).not.toBe(dark);
  expect([await background('dark', 'light'), await background('light', 'dark')]).toEqual([light, dark]);
});

test.each([
  ['delete Array.prototype.toSorted', /too old.*Safari 16\.4/s],
  ['delete window.WebAssembly', /Lockdown Mode/],
  ["Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })", /Allow cookies/],
])('after %s, the page says why it cannot run, and opens no library', async (lack, reason) => {
  const { openTab, context } = await visitSite();
  await context.addInitScript(lack);
  const { page } = await openTab();
  expect(await page.locator('main').textContent()).toMatch(reason);
  expect(await page.evaluate('navigator.locks.query()')).toEqual({ held: [], pending: [] });
});

test('an installed iPhone app saves through the share sheet, and asks for a tap if the last is too long ago', async () => {
  const { openTab, context } = await visitSite();
  await context.addInitScript(() => {
    Object.assign(window, { refusals: [], shared: [] });
    Object.assign(navigator, {
      standalone: true,
      canShare: () => true,
      async share({ files: [file] }) {
        if (refusals.length > 0) throw new DOMException('', refusals.shift());
        shared.push(`${file.name.split('.').at(-1)}: ${await file.slice(0, 6).text()}`);
      },
    });
  });
  const { page, click, seen } = await openTab('settings');
  async function save(...refusals: string[]) {
    await page.evaluate((refusals) => Object.assign(window, { refusals }), refusals);
    await click('Save a backup');
  }
  const shared = () => expect.poll(() => page.evaluate('shared'));

  await save();
  await shared().toEqual(['sqlite: SQLite']);
  await save('NotAllowedError');
  await click('Cancel');
  await seen('The file was not saved.');
  await save('NotAllowedError');
  await click('Save or share');
  await shared().toHaveLength(2);
  await save('AbortError');
  await seen('The file was not saved.');
  expect(await page.getByRole('dialog').count()).toBe(0);

  await save('TypeError', 'TypeError');
  const [download] = await Promise.all([page.waitForEvent('download'), click('Save or share')]);
  expect(download.suggestedFilename()).toMatch(/\.sqlite$/);
});

test("a star's note outlasts a tab that is closed without asking, and the next tab offers it", async () => {
  const { openTab } = await visitSite();
  const first = await openTab('labels');
  await first.post('stars/add', { fen: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' });
  await first.goTo('lessons');
  await first.page.locator('main').getByRole('button', { name: /^Edit/ }).click();
  await first.page.getByRole('dialog').locator('textarea').first().fill('King first');
  await first.page.close();

  const { click, get, button } = await openTab('labels');
  await click('See the changes');
  await click('Save');
  await expect.poll(async () => (await get('lessons')).stars[0].note).toBe('King first');
  await button('Save').waitFor({ state: 'detached' });
  expect(await button('See the changes').count()).toBe(0);
});

test('a review whose engine does not start says so, and can be tried again', async () => {
  const { openTab, context } = await visitSite();
  // Until the page says otherwise, an engine's worker throws.
  const failingEngines = () => {
    let script = URL.createObjectURL(new Blob(['throw new Error("no memory")'], { type: 'text/javascript' }));
    self.mending = new BroadcastChannel('mend');
    mending.onmessage = () => {
      script = '';
      mending.postMessage('done');
    };
    self.Worker = new Proxy(Worker, {
      construct: (Real, [address, options]) => new Real((!options && script) || address, options),
    });
  };
  await context.addInitScript(beforeWorkers, `if (!self.name) (${failingEngines})()`);
  const { page, upload, goTo, click, seen, get } = await openTab('labels');
  await goTo(`games/${(await upload(pgnOf({ White: 'Me', Black: 'Rival' }))).gameId}`);
  const main = page.locator('main');
  await main.getByRole('alert').getByText('did not start').waitFor();
  await page.getByRole('button', { name: 'Analysis stopped' }).waitFor();
  expect(await main.getByText('Analysing this game').count()).toBe(0);

  await page.evaluate(
    () => new Promise((onmessage) => Object.assign(new BroadcastChannel('mend'), { onmessage }).postMessage('')),
  );
  await click('Try again', main);
  await seen('The story of the game');
  expect((await get('status')).analysis.problem).toBeNull();
});

test('a mistyped address of a Lichess game is told from being cut off, though a page can read neither reply', async () => {
  const sites = await startSites();
  const { post } = await (await visitSite({ sites })).openTab('labels');
  const open = () => post('import/address', { address: 'https://lichess.org/game0009' });
  expect(await open()).toMatchObject({ code: 'lichessGameNotSent' });
  sites.faults.push('blocked', 'blocked');
  expect(await open()).toMatchObject({ code: 'siteSilent' });
});
