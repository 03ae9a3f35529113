import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { LONG_GAMES, textOf } from '../support/games.ts';
import { fixtureLibrary, rowsIn } from '../support/libraries.ts';
import { json, newFile, newFolder } from '../support/program.ts';
import { ownServer } from '../support/served.ts';
import { visitSite } from '../support/visit.ts';

test('a phone keeps its quick pass on few engines over a restore, gives the library back whole, and holds its screen', async () => {
  const { openTab, context } = await visitSite(PHONE);
  await context.addInitScript(() => {
    Object.defineProperties(navigator, { hardwareConcurrency: { value: 8 }, deviceMemory: { value: 2 } });
    // There is no screen to hold.
    window.held = 0;
    navigator.wakeLock.request = async () => {
      window.held++;
      return { release: () => window.held-- };
    };
  });
  const tab = await openTab('settings');
  expect(await tab.get('status')).toMatchObject({ cores: 1, settings: { effort: 'quick', workers: 1 } });
  await tab.addFile('library.sqlite', fixtureLibrary(1));
  await tab.seen('Restored 3 games, 2 analysed.');
  expect((await tab.get('status')).settings).toMatchObject({ effort: 'quick', paused: true });

  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.click('Save a backup')]);
  const [data, file] = [newFolder(), newFile('again.sqlite', '')];
  await json(['restore', await download.path(), '--data', data]);
  await json(['backup', file, '--data', data]);
  const node = await ownServer();
  await node.restore(fixtureLibrary(1));
  const { settings, ...expected } = rowsIn(await node.bytes('backup'));
  expect(rowsIn(readFileSync(file))).toEqual({ ...expected, settings: settings.filter(({ key }) => key !== 'effort') });
  expect(tab.faults).toEqual([]);

  await tab.post('settings', { paused: false });
  await tab.upload(textOf(LONG_GAMES.slice(0, 20)));
  await tab.button('Analysing').click();
  await tab.page.getByLabel('Keep screen on').check();
  await expect.poll(() => tab.page.evaluate('held')).toBe(1);
  await tab.click('Pause');
  await expect.poll(() => tab.page.evaluate('held')).toBe(0);
  await tab.click('Resume');
  await expect.poll(() => tab.page.evaluate('held')).toBe(1);
});
