import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { pgnOf } from '../support/games.ts';
import { changedBy, fixtureLibrary, rowsIn } from '../support/libraries.ts';
import { beforeWorkers } from '../support/site-files.ts';
import { visitSite } from '../support/visit.ts';

const GAME = pgnOf({ White: 'Me', Black: 'Rival' });

test('a refusal to keep the library is told once; a full storage loses nothing and still gives a backup', async () => {
  const { openTab, files } = await visitSite({ isOnDisk: true });
  const tab = await openTab('labels');
  await tab.post('settings', { paused: true, player: 'Me' });
  await tab.upload(GAME);
  await tab.page.getByRole('button', { name: 'Menu: Me' }).waitFor();
  await tab.goTo('');
  await tab.seen('which may clear them');
  await tab.click('OK');
  await tab.goTo('settings');

  const { origin } = new URL(files.url);
  const session = await tab.page.context().newCDPSession(tab.page);
  const { usage } = await session.send('Storage.getUsageAndQuota', { origin });
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 100_000 });
  const large = Array.from({ length: 100 }, (_, index) =>
    pgnOf({ White: 'Me', Black: `B${index}` }, `1. e4 {${randomBytes(4000).toString('hex')}} *`),
  ).join('');
  expect((await tab.upload(large)).code).toBe('storageFull');
  expect((await tab.get('arrivals')).arrivals[0].games).toBe(0);
  expect(
    (await tab.restore(changedBy(fixtureLibrary(7), 'INSERT INTO lessons (name) VALUES (hex(randomblob(1000000)))')))
      .code,
  ).toBe('storageFull');
  expect(rowsIn(await tab.bytes('backup')).games).toMatchObject([{ black: 'Rival' }]);

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  expect(await tab.upload(large)).toMatchObject({ imported: 100 });

  // The least room in which a restore goes through must hold the whole of the old library.
  const size = (await tab.bytes('backup')).length;
  let restored = { code: 'storageFull' };
  for (let room = 1.5 * size; restored.code === 'storageFull' && room < 8 * size; room += size) {
    // Chromium counts room that an open file has once asked for.
    await tab.page.reload();
    await tab.get('status');
    const { usage: used } = await session.send('Storage.getUsageAndQuota', { origin });
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: used + room });
    restored = await tab.restore(fixtureLibrary(7));
  }
  expect(restored).toMatchObject({ setAside: { games: 101 } });
  expect(rowsIn(await tab.bytes(`copies/file?label=${restored.setAside.label}`)).games).toHaveLength(101);

  // After those reloads, only the settings still tell of the refusal.
  await tab.seen('has not promised to keep it');
  await tab.goTo('');
  await tab.page.locator('.today').waitFor();
  expect(await tab.page.getByText('which may clear them').count()).toBe(0);
});

const refusing = (method: string, name: string): string =>
  `${method} = () => Promise.reject(new DOMException('', '${name}'))`;

test('without storage it works in memory and says so, and tells of the loss after a reload that did not ask', async () => {
  const { openTab, context } = await visitSite();
  await context.addInitScript(beforeWorkers, refusing('navigator.storage.getDirectory', 'SecurityError'));
  const tab = await openTab();
  await tab.seen('This window gives Pawnprint no storage');
  await tab.addFile('game.pgn', GAME);
  await tab.seen('The story of the game');
  const { setAside } = await tab.restore(fixtureLibrary(1));
  expect(rowsIn(await tab.bytes(`copies/file?label=${setAside.label}`)).analyses).toHaveLength(1);
  expect(rowsIn(await tab.bytes('backup')).games).toHaveLength(3);

  await tab.page.getByRole('button', { name: 'Save a backup' }).first().waitFor();
  await tab.page.close();
  await (await openTab()).seen('The games that were here went');
});

test.each([
  ['NotSupportedError', { counts: { games: 0 } }],
  ['UnknownError', { code: 'storageShut' }],
])('storage whose files answer %s gives %j', async (name, status) => {
  const { openTab, context } = await visitSite();
  await context.addInitScript(beforeWorkers, refusing('FileSystemFileHandle.prototype.createSyncAccessHandle', name));
  expect(await (await openTab()).get('status')).toMatchObject(status);
});

test('what a file lost is still told after a reload, and is in no backup', async () => {
  const { openTab } = await visitSite();
  const tab = await openTab('start');
  await tab.post('settings', { paused: true });
  await tab.addFile('club.pgn', pgnOf({ White: 'A' }, '1. e4 e5 2. Ke3 Nc6 3. d4 *'));
  await tab.seen(/club\.pgn, line \d.*Ke3/);
  await tab.page.reload();
  await tab.seen(/club\.pgn, line \d.*Ke3/);
  expect((await tab.bytes('backup')).includes('club.pgn')).toBe(false);
});

/** Runs in a page. Each of SQLite's files begins with its name, in a block of its own. */
async function replaceLibraryFile([name, base64]) {
  const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  const root = await navigator.storage.getDirectory();
  const folder = await (await root.getDirectoryHandle('pawnprint')).getDirectoryHandle('.opaque');
  for await (const handle of folder.values()) {
    const head = await (await handle.getFile()).slice(0, 4096).arrayBuffer();
    const [stored] = new TextDecoder().decode(head).split('\0');
    if (!stored.startsWith(name)) continue;
    const file = await handle.createWritable();
    await file.write(new Blob([head, new Uint8Array(stored === name ? bytes : [])]));
    await file.close();
  }
  return true;
}

test("an older release's library is upgraded, a newer one's is left alone, and a damaged one is set aside", async () => {
  const { openTab, files } = await visitSite();
  let tab = await openTab('labels');
  await tab.get('status');
  async function reopenOn(bytes) {
    await tab.page.goto(`${files.url}licences.html`);
    await expect
      .poll(() => tab.page.evaluate(replaceLibraryFile, ['/own-1', bytes.toString('base64')]).catch(() => false))
      .toBe(true);
    await tab.page.close();
    tab = await openTab('settings');
  }

  await reopenOn(fixtureLibrary(1));
  await tab.seen('Your library before an upgrade (format 1)');
  expect((await tab.get('status')).counts).toMatchObject({ games: 3, analysed: 2 });

  await reopenOn(changedBy(fixtureLibrary(7), 'PRAGMA user_version = 99'));
  await tab.seen(/made by a newer Pawnprint.*take the update/);
  await tab.seen('Your library before an upgrade');
  expect(rowsIn(await tab.bytes('backup')).games).toHaveLength(3);

  const damaged = Buffer.from(fixtureLibrary(7)).fill(7, 0, 4096);
  await reopenOn(damaged);
  await tab.seen('Your library was damaged, so it was set aside');
  await tab.page.reload();
  await tab.seen('Your library, found damaged');
  expect((await tab.bytes('copies/file?label=damaged-1')).equals(damaged)).toBe(true);
});
