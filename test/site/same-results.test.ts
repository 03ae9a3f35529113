import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { GAME_FORMATS } from '../../src/choices/formats.ts';
import { pgnOf, shortLosses, textOf } from '../support/games.ts';
import { ownServer } from '../support/served.ts';
import { lichessGame } from '../support/sites.ts';
import { visitSite } from '../support/visit.ts';

test('the same games give the same exports, byte for byte, as in Node', async () => {
  const zip = zipSync({
    'a.pgn': Buffer.from(pgnOf({ White: 'SamplePlayer', Black: 'Müller' }), 'latin1'),
    'b.pgn.gz': gzipSync(textOf(shortLosses(1))),
    'c.ndjson': Buffer.from(JSON.stringify(lichessGame(1))),
  });
  const { openTab } = await visitSite({ locale: 'de-DE', timezoneId: 'Pacific/Auckland' });
  const [tab, node] = await Promise.all([openTab('labels'), ownServer()]);
  await node.post('settings', { effort: 'quick', workers: 1 });
  const paths = [...GAME_FORMATS.map((format) => `export?everyone=true&format=${format}`), 'openings/pgn'];
  const [inBrowser, inNode] = await Promise.all(
    [tab, node].map(async (host) => {
      await host.upload(zip);
      const status = () => host.get('status');
      await expect.poll(status).toMatchObject({ counts: { analysed: 3 }, analysis: { state: 'idle' } });
      return Promise.all(paths.map(async (path) => (await host.bytes(path)).toString('latin1')));
    }),
  );
  expect(inNode[0]).toMatch(/Blunder/);
  expect(inNode.join()).toMatch(/"human":\{"level"/);
  expect(inBrowser).toEqual(inNode);
});
