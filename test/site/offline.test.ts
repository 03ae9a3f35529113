import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pgnOf } from '../support/games.ts';
import { startSites } from '../support/sites.ts';
import { visitSite } from '../support/visit.ts';

test('it can be installed, and with its host gone it opens, analyses a game and shows the sample', async () => {
  const { openTab, files } = await visitSite({ isWhole: true });
  const first = await openTab('settings');
  await first.seen('Pawnprint works offline here.');
  expect(await first.devTools('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await first.page.close();
  files.close();

  const tab = await openTab();
  await tab.add('game.pgn', pgnOf({ White: 'A', Black: 'B' }));
  await tab.seen('The story of the game');
  await tab.page.goto(`${files.url}#/sample/progress`);
  await tab.page.locator('.recharts-line').first().waitFor();
  await tab.page.getByRole('link', { name: 'Use your own games' }).click();
  await tab.seen('Your library has 1 game.');
});

test('a new version waits for the other tabs and for a click, and then finds the library', async () => {
  const { openTab, files } = await visitSite();
  const tab = await openTab('settings');
  await tab.post('settings', { paused: true });
  await tab.upload(pgnOf({ White: 'A', Black: 'B' }));
  await tab.seen('Pawnprint works offline here.');

  appendFileSync(join(files.folder, 'index.html'), '<p id="newer">');
  const script = join(files.folder, 'service-worker.js');
  writeFileSync(script, readFileSync(script, 'utf8').replace(/(index\.html.,.?revision.?:.)\w+/, '$1newer'));
  const other = await openTab('games');
  await Promise.all([tab.seen('A new version is ready'), other.seen('A new version is ready')]);
  await tab.click('Update now');
  await tab.seen("Close Pawnprint's other tabs first");
  await other.page.reload();
  expect(await other.page.locator('#newer').count()).toBe(0);

  await other.page.close();
  await tab.click('Update now');
  await tab.page.locator('#newer').waitFor({ state: 'attached' });
  expect((await tab.get('status')).counts.games).toBe(1);
});

test('the policy keeps the worker from any third address, and the licences and the source are there', async () => {
  const [sites, elsewhere] = await Promise.all([startSites(), startSites()]);
  const { openTab, files } = await visitSite({ sites });
  const { page, get, seen } = await openTab('settings');
  await get('status');
  const statusFrom = (url) =>
    fetch(url).then(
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
  for (const each of [sites, elsewhere]) each.close();
});
