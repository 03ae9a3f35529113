// test/browser tests the pages on the server. This is one pass through what the site does for them in its own way:
// addresses after the `#`, requests to a worker, its engines and decoders, and files in and out.

import { expect, test } from 'vitest';
import { downloaded, flawsOf, hand, NARROW, playOnBoard } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { fixtureLibrary } from '../support/libraries.ts';
import { PAGES } from '../support/pages.ts';
import { newFile } from '../support/program.ts';
import { ownServer } from '../support/served.ts';
import { lichessGame, startSites } from '../support/sites.ts';
import { visitSite } from '../support/visit.ts';
import { LOS_ANGELES } from '../support/zone.ts';
import { ZSTD_GAME } from '../support/zstd.ts';

/** Links that would leave the app's one page for an address that no static host has. */
const strayLinks = (page) =>
  page
    .locator('a[href]')
    .evaluateAll((all) => all.map((a) => a.getAttribute('href')).filter((href) => href.startsWith('/')));

test('with its host gone, every page opens on the sample with links that stay in the app, and a game is analysed', async () => {
  const { openTab, files } = await visitSite({ serviceWorkers: 'allow' });
  const first = await openTab('settings');
  await first.seen('works offline');
  await first.page.close();
  files.close();

  const { page, goTo, get, post, bytes, addFile, heading, link, faults } = await openTab('sample');
  const [{ id }] = (await get('../sample/games?limit=1')).games;
  // The next test practises and adds games.
  const { '/start': _start, '/train/session': _session, ...pages } = PAGES;
  for (const [path, ready] of Object.entries({ ...pages, [`/games/${id}`]: '.coach h2' })) {
    await goTo(`sample${path}`);
    await page.locator('main').locator(ready).first().waitFor();
    expect([await strayLinks(page), await page.getByRole('alert').count()], path).toEqual([[], 0]);
  }

  await link('Games').click();
  await page.locator('tbody tr').first().waitFor();
  await page.evaluate('scrollTo(0, 900)');
  await link('Insights').dispatchEvent('click');
  await expect.poll(() => page.evaluate('scrollY')).toBe(0);
  await page.getByText('How do we know?').click();
  await page.waitForURL(/#\/sample\/insights\?shown=method$/);
  await page.goBack();
  await expect.poll(() => page.evaluate('scrollY')).toBe(900);

  // Winning chances are written to their last digit, where it takes the sample's many games to meet a difference.
  const exportOf = async (host) => {
    await host.post('settings', { scale: 'lichess' });
    return host.bytes('../sample/export?format=json&last=40');
  };
  const [here, inNode] = await Promise.all([{ post, bytes }, await ownServer()].map(exportOf));
  expect([here.length > 100_000, here.equals(inNode)]).toEqual([true, true]);

  await link('Use your own games').click();
  await addFile('game.pgn', pgnOf({ White: 'A', Black: 'B' }));
  await heading('The story of the game').waitFor();
  expect(faults).toEqual([]);
});

test('a game is fetched, reviewed, practised and exported, files are read, and a restore is undone', async () => {
  const tags = { White: 'Me', Black: 'Rival', UTCDate: '2025.01.01', UTCTime: '05:41:00' };
  const pgn = pgnOf({ ...tags, FEN: '6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 30' }, '30. h3 h6 1-0');
  const { openTab } = await visitSite({
    sites: await startSites({ lichess: [lichessGame(1, { pgn })] }),
    timezoneId: LOS_ANGELES,
    ...NARROW,
  });
  const { page, goTo, get, post, addFile, button, click, heading, seen, faults } = await openTab('start');
  await hand(page, 'paste', 'https://lichess.org/game0001');
  await click('Me');
  await heading('The story of the game').waitFor();
  // On a busy machine the page may still be settling, and lose the first of the two clicks.
  await expect.poll(() => playOnBoard(page, 'a1a2', 'white').then(() => page.url())).toMatch(/line=a1a2$/);
  expect(await page.getByRole('region', { name: 'Engine lines' }).textContent()).toMatch(/depth \d+/);
  await button('Skip to the page').press('Enter');
  await page.reload();
  expect(await page.locator('.review .board').getAttribute('data-fen')).toContain('/R4PPP/');

  await goTo(`train/session?game=${(await get('games')).games[0].id}`);
  await seen('mate in 1');
  await playOnBoard(page, 'a1a2', 'white');
  await seen('Ra2');
  expect(await strayLinks(page)).toEqual([]);
  await click('Skip');
  await expect.poll(() => page.evaluate("localStorage['answers /api/own']")).toBe('[]');

  await goTo('games?tick=true');
  expect(await page.locator('td.day').textContent()).toBe('31 Dec 2024');
  const saved = page.waitForEvent('download');
  expect(await downloaded(button('Export all'))).toMatch(/30\. h3.*Pawnprint:/s);
  expect((await saved).suggestedFilename()).toBe('pawnprint-games.pgn');
  await goTo('players');
  expect(await downloaded(button('Report on Me'))).toMatch(/^<!doctype html>.*Rival/is);

  await post('settings', { paused: true });
  await goTo('start');
  await addFile('games.pgn.zst', Buffer.from(ZSTD_GAME.toString('latin1').replace('a3', 'h3'), 'latin1'));
  await seen('games.pgn.zst is damaged');
  const cyrillic = ['A', 'B'].map((Black) => pgnOf({ White: 'Èâàíîâ', Black })).join('');
  await page
    .locator('input[type=file]')
    .setInputFiles([newFile('games.pgn.zst', ZSTD_GAME), newFile('games.pgn', Buffer.from(cyrillic, 'latin1'))]);
  await page.getByRole('button', { name: /^Иванов/ }).click();
  const whites = async () => (await get('games?everyone=true')).games.map(({ white }) => white).sort();
  await expect.poll(whites).toEqual(['A', 'Me', 'Иванов', 'Иванов']);

  await goTo('settings');
  const confirm = (verb) => click(verb, page.getByRole('dialog'));
  await addFile('games.pgn', '1. e4 *');
  await confirm('Restore');
  await seen('not a Pawnprint backup');
  await addFile('old.sqlite', fixtureLibrary(1));
  await confirm('Restore');
  await seen('Restored 3 games, 2 analysed');
  await button('Go back to it').waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await click('Go back to it');
  await confirm('Go back');
  await expect.poll(whites).toContain('Иванов');
  expect(faults).toEqual([]);
});
