import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flawsOf, NARROW } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { firstPageOf, fixtureLibrary, folderOf } from '../support/libraries.ts';
import { output } from '../support/program.ts';
import { addFile, app, click, dialog, hold, link, openApp, openOwnApp, page, seen, visit } from '../support/served.ts';

test('a restore asks first, a wrong file is refused, and the old library can be gone back to', async () => {
  await openApp(NARROW);
  await app.upload(pgnOf({ White: 'Mine', Black: 'Before' }));
  await visit('settings');
  async function restore(name, content) {
    await addFile(name, content);
    await click('Restore', dialog());
  }

  await restore('games.pgn', '1. e4 *');
  await seen('games.pgn is not a Pawnprint backup');
  await restore('old.sqlite', fixtureLibrary(1));
  await seen('Restored 3 games, 2 analysed.');
  await seen('Your library before a restore');
  expect(await flawsOf(page)).toEqual([]);
  await click('Go back to it');
  await click('Go back', dialog());
  await seen('Restored 1 game,');
  expect((await app.get('games')).games).toMatchObject([{ white: 'Mine' }]);
});

test('a library that cannot give its status still offers a restore', async () => {
  const data = folderOf(fixtureLibrary(7));
  // Brought up to today's format first, since a migration would meet the damage before any page does.
  await output(['games', '--data', data]);
  const whole = readFileSync(join(data, 'library.sqlite'));
  const damaged = ['pairs', 'pairs_by_second', 'sqlite_autoindex_pairs_1'].reduce(
    (bytes, name) => bytes.fill(7, ...firstPageOf(whole, name)),
    Buffer.from(whole),
  );
  writeFileSync(join(data, 'library.sqlite'), damaged);
  await openOwnApp({ data });
  await visit();
  await seen('is damaged');
  await addFile('backup.sqlite', whole);
  await page.locator('.today').waitFor();
});

test('Today waits for a first restore, and then shows its games', async () => {
  await openOwnApp(NARROW);
  await visit('settings');
  const release = await hold(/restore/);
  await addFile('old.sqlite', fixtureLibrary(1));
  await link('Today').click();
  await seen('Restoring your library');
  await release();
  await page.locator('.today').waitFor();
});
