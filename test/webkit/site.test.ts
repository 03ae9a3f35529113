// One short pass through the static site in Safari's engine, without what Safari 16.4 lacks.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { PLACES } from '../../web/shell/places.ts';
import { shortLosses, textOf } from '../support/games.ts';
import { AS_OLD_SAFARI } from '../support/old-safari.ts';
import { newFile } from '../support/program.ts';
import { beforeWorkers, serveSite } from '../support/site-files.ts';
import { lichessGameOf, startSites } from '../support/sites.ts';
import { openWebKit } from '../support/webkit.ts';

/** Runs in the page and in its workers. WebDriver has no way to hear of their errors. */
function reportFaults() {
  const channel = new BroadcastChannel('faults');
  addEventListener('error', ({ message }) => channel.postMessage(message));
  addEventListener('unhandledrejection', ({ reason }) => channel.postMessage(`Unhandled: ${reason}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => channel.postMessage(`Blocked: ${blockedURI}`));
}

function gatherFaults() {
  window.faults = [];
  window.faultChannel = Object.assign(new BroadcastChannel('faults'), { onmessage: ({ data }) => faults.push(data) });
}

/** WebDriver cannot run a script before the page's own, so the served page names one. */
function prepare(folder: string): void {
  const everywhere = `${AS_OLD_SAFARI} (${reportFaults})();`;
  const first = `(${gatherFaults})(); ${everywhere} (${beforeWorkers})(${JSON.stringify(everywhere)});`;
  writeFileSync(join(folder, 'first.js'), first);
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<script', '<script src="first.js"></script><script'));
}

/** Runs in the page, and ends once the app has drawn the change. */
const moveTo = (hash: string) =>
  new Promise((resolve) => {
    addEventListener('hashchange', () => setTimeout(resolve), { once: true });
    location.hash = hash;
  });

/** Runs in the page. */
const lookOfPage = () => ({
  faults,
  title: document.querySelector('main h1').textContent,
  tooWide: document.documentElement.scrollWidth - document.documentElement.clientWidth,
  background: getComputedStyle(document.body).backgroundColor,
});

test('a game is reviewed and practised, and every place opens', async () => {
  const sites = await startSites({ lichess: [lichessGameOf('Student', 'Rival', 1)] });
  const files = await serveSite(sites.url);
  onTestFinished(() => {
    files.close();
    sites.close();
  });
  prepare(files.folder);
  const browser = await openWebKit();
  const { evaluate, find } = browser;
  const goTo = (address: string) => browser.goTo(files.url + address);
  const post = (path: string, body: string | number[]) =>
    evaluate(
      async (path, sent) => {
        const body = typeof sent === 'string' ? sent : new Blob([new Uint8Array(sent)]);
        return (await pawnprint.fetch(`/api/own/${path}`, { method: 'POST', body })).json();
      },
      path,
      body,
    );
  // WebKit makes it as narrow as it can, which is about 450 px.
  await browser.resize(360, 900);

  await goTo('#/start');
  await find('input[type=file]');
  expect(await evaluate(() => typeof Promise.withResolvers)).toBe('undefined');
  await post('settings', JSON.stringify({ player: 'SamplePlayer', workers: 1 }));
  const game = textOf(shortLosses(1));
  await browser.addFile(newFile('game.pgn', game));
  await find(':is(h1, h2, h3)', 'The story of the game');
  await find('.review .board[data-fen]');

  await goTo('#/train/session');
  await find('.drill');
  await find('button', 'Skip');
  await evaluate(() => {
    window.firstCard = document.querySelector('.drill').textContent;
  });
  await browser.click('button', 'Skip');
  await expect.poll(() => evaluate(() => document.querySelector('.drill')?.textContent === firstCard)).toBe(false);

  for (const { path: place } of PLACES) {
    await evaluate(moveTo, `#${place}`);
    await find('main h1');
    await expect.poll(() => evaluate(() => document.querySelector('main .loading')?.textContent)).toBeNull();
    expect(await evaluate(lookOfPage), place).toEqual({
      faults: [],
      title: expect.not.stringMatching(/No such page/),
      tooWide: 0,
      background: expect.stringMatching(/^(?!rgba\(0, 0, 0, 0\))\w+\(/),
    });
  }

  // Replies and archives are streams, where Safari has lagged most.
  await post('sync', JSON.stringify({ account: { site: 'lichess', user: 'Student' }, all: true }));
  const synced = () => evaluate(async () => (await (await pawnprint.fetch('/api/own/arrivals')).json()).arrivals[0]);
  await expect.poll(synced).toMatchObject({ isSync: true, isRunning: false });
  expect(await synced()).toMatchObject({ games: 1, message: null });
  const mistyped = JSON.stringify({ address: 'https://lichess.org/game0002' });
  expect(await post('import/address', mistyped)).toMatchObject({ code: 'lichessGameNotSent' });
  expect(await post('import', [...zipSync({ 'game.pgn': Buffer.from(game) })])).toMatchObject({ duplicates: 1 });
  expect([await evaluate(() => faults), browser.refused]).toEqual([[], []]);
});
