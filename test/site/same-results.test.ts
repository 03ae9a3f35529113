import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { GAME_FORMATS } from '../../src/choices/formats.ts';
import { startApp } from '../support/app.ts';
import { pgnOf, shortLosses, textOf } from '../support/games.ts';
import { fixtureLibrary, rowsIn } from '../support/libraries.ts';
import { json, newFile, newFolder } from '../support/program.ts';
import { lichessGame } from '../support/sites.ts';
import { visitSite } from '../support/visit.ts';

test('the same games give the same exports, byte for byte, as in Node', async () => {
  const zip = zipSync({
    'a.pgn': Buffer.from(pgnOf({ White: 'SamplePlayer', Black: 'Müller' }), 'latin1'),
    'b.pgn.gz': gzipSync(textOf(shortLosses(4))),
    'c.ndjson': Buffer.from(JSON.stringify(lichessGame(1))),
  });
  const { openTab } = await visitSite({ locale: 'de-DE', timezoneId: 'Pacific/Auckland' });
  const [tab, node] = await Promise.all([openTab('labels'), startApp({ isPaused: false })]);
  await node.post('settings', { effort: 'quick' });
  const paths = [...GAME_FORMATS.map((format) => `export?everyone=true&format=${format}`), 'openings/pgn'];
  const [inBrowser, inNode] = await Promise.all(
    [tab, node].map(async (host) => {
      await host.upload(zip);
      const status = () => host.get('status');
      await expect.poll(status).toMatchObject({ counts: { analysed: 6 }, analysis: { state: 'idle' } });
      return Promise.all(paths.map(async (path) => (await host.bytes(path)).toString('latin1')));
    }),
  );
  expect(inNode[0]).toMatch(/Blunder/);
  expect(inBrowser).toEqual(inNode);

  // Winning chances are written to their last digit, where it takes many games to meet a difference.
  await Promise.all([tab, node].map((host) => host.post('settings', { scale: 'lichess' })));
  const [first, second] = await Promise.all(
    [tab, node].map((host) => host.bytes('../sample/export?format=json&last=40')),
  );
  expect([first.length > 100_000, first.equals(second)]).toEqual([true, true]);
});

test('a format-1 library restores whole, and goes back to the desktop; a phone keeps its own effort', async () => {
  const { openTab } = await visitSite({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const tab = await openTab('settings');
  await tab.add('library.sqlite', fixtureLibrary(1));
  await tab.seen('Restored 3 games, 2 analysed.');
  expect((await tab.get('status')).settings).toMatchObject({ effort: 'quick', paused: true });

  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.click('Save a backup')]);
  const [data, file] = [newFolder(), newFile('again.sqlite', '')];
  await json(['restore', await download.path(), '--data', data]);
  await json(['backup', file, '--data', data]);
  const node = await startApp();
  await node.send('restore', fixtureLibrary(1));
  const { settings, ...expected } = rowsIn(await node.bytes('backup'));
  expect(rowsIn(readFileSync(file))).toEqual({ ...expected, settings: settings.filter(({ key }) => key !== 'effort') });
  expect(tab.faults).toEqual([]);
});
