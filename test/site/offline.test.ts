import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pgnOf } from '../support/games.ts';
import { startSites } from '../support/sites.ts';
import { visitSite } from '../support/visit.ts';

test('a new version waits for the other tabs and for a click, and then finds the library', async () => {
  const { openTab, files } = await visitSite({ serviceWorkers: 'allow' });
  const tab = await openTab('settings');
  await tab.post('settings', { paused: true });
  await tab.upload(pgnOf({ White: 'A', Black: 'B' }));
  await tab.seen('works offline');

  appendFileSync(join(files.folder, 'index.html'), '<p id="newer">');
  const script = join(files.folder, 'service-worker.js');
  writeFileSync(script, readFileSync(script, 'utf8').replace(/(index\.html.,.?revision.?:.)\w+/, '$1newer'));
  const other = await openTab('games');
  await Promise.all([tab.seen('A new version is ready'), other.seen('A new version is ready')]);
  await tab.click('Update now');
  await tab.seen('other tabs first');
  await other.page.reload();
  expect(await other.page.locator('#newer').count()).toBe(0);

  await other.page.close();
  await tab.click('Update now');
  await tab.page.locator('#newer').waitFor({ state: 'attached' });
  expect((await tab.get('status')).counts.games).toBe(1);
});

test('it can be installed, the policy keeps the worker from any third address, and the licences and the source are there', async () => {
  const [sites, elsewhere] = await Promise.all([startSites(), startSites()]);
  const { openTab, files } = await visitSite({ sites, isWhole: true });
  const { page, get, seen, devTools } = await openTab('settings');
  await get('status');
  expect(await devTools('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const statusFrom = (url) =>
    fetch(`${url}/api/nothing`).then(
      ({ status }) => status,
      () => 'refused',
    );
  expect(page.workers().length).toBeGreaterThan(0);
  for (const asker of [page, ...page.workers()])
    expect([await asker.evaluate(statusFrom, sites.url), await asker.evaluate(statusFrom, elsewhere.url)]).toEqual([
      404,
      'refused',
    ]);
  expect(elsewhere.requests).toEqual([]);

  await page.goto(await page.getByRole('link', { name: 'Licences and source' }).evaluate((link) => link.href));
  for (const part of ['Stockfish.js', '@sqlite.org/sqlite-wasm', 'chessground', 'workbox-precaching']) await seen(part);
  const source = unzipSync(new Uint8Array(await (await fetch(`${files.url}source.zip`)).arrayBuffer()));
  expect(Object.keys(source)).toEqual(expect.arrayContaining(['pawnprint/LICENSE', 'pawnprint/src/browser/worker.ts']));
  elsewhere.close();
});

test('the model is fetched only after the first review, and a failed download is told and leaves the review whole', async () => {
  const { openTab } = await visitSite();
  const tab = await openTab('labels');
  const { gameId } = await tab.upload(pgnOf({ White: 'A', Black: 'B' }));
  const [wasShown, context] = [[], tab.page.context()];
  await context.route(/human-\w+\.bin/, async (route) => {
    wasShown.push(await tab.page.getByText('The story of the game').count());
    await (wasShown.length === 1 ? route.fulfill({ status: 404 }) : route.fallback());
  });
  await tab.page.goto(tab.page.url().replace(/#.*/, `#/games/${gameId}`));
  await tab.seen('could not be downloaded');
  await tab.page.reload();
  await tab.click('Forward');
  await tab.page.getByRole('region', { name: 'How people play here' }).getByRole('img').waitFor();
  expect(wasShown).toEqual([1, 1]);
});
