import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, seriousViolations } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { IS_SITE, startApp } from '../support/hosts.ts';
import { firstPageOf, fixtureLibrary, folderOf } from '../support/libraries.ts';
import { newFile, output } from '../support/program.ts';

test('a restore asks first, a wrong file is refused, and the old library can be gone back to', async () => {
  const browser = await launchChromium();
  const app = await startApp(browser);
  onTestFinished(() => app.stop().then(() => browser.close()));
  await app.post('settings', { paused: true });
  await app.upload(pgnOf({ White: 'Mine', Black: 'Before' }));
  const { page } = await app.openPage({ viewport: { width: 360, height: 640 } });
  await page.goto(`${app.url}settings`);
  const click = (name, within = page) => within.getByRole('button', { name, exact: true }).first().click();
  async function restore(file) {
    await page.locator('input[type=file]').setInputFiles(file);
    await click('Restore', page.getByRole('dialog'));
  }

  await restore(newFile('games.pgn', '1. e4 *'));
  await page.getByText('games.pgn is not a Pawnprint backup').waitFor();
  await restore(newFile('old.sqlite', fixtureLibrary(1)));
  await page.getByText('Restored 3 games, 2 analysed.').waitFor();
  await page.getByText('Your library before a restore').waitFor();
  expect([await seriousViolations(page), await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
    [],
    360,
  ]);
  await click('Go back to it');
  await click('Go back', page.getByRole('dialog'));
  await page.getByText('Restored 1 game,').waitFor();
  expect((await app.get('games')).games).toMatchObject([{ white: 'Mine' }]);
});

// The site's library cannot be begun from a damaged file.
test.skipIf(IS_SITE)('a library that cannot give its status still offers a restore', async () => {
  const [browser, data] = [await launchChromium(), folderOf(fixtureLibrary(7))];
  // Brought up to today's format first, since a migration would meet the damage before any page does.
  await output(['games', '--data', data]);
  const whole = readFileSync(join(data, 'library.sqlite'));
  const damaged = ['pairs', 'pairs_by_second', 'sqlite_autoindex_pairs_1'].reduce(
    (bytes, name) => bytes.fill(7, ...firstPageOf(whole, name)),
    Buffer.from(whole),
  );
  writeFileSync(join(data, 'library.sqlite'), damaged);
  const app = await startApp(browser, { data });
  onTestFinished(() => app.stop().then(() => browser.close()));
  const { page } = await app.openPage();
  await page.goto(app.url);
  await page.getByText('is damaged').waitFor();
  await page.locator('input[type=file]').setInputFiles(newFile('backup.sqlite', whole));
  await page.locator('.home').waitFor();
});
