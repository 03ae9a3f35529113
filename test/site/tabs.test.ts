import { expect, test } from 'vitest';
import { hurryTimers } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { chesscomGame, lichessGame, startSites } from '../support/sites.ts';
import { visitSite } from '../support/visit.ts';

const game = (Black) => pgnOf({ White: 'Me', Black });

test('two tabs work at once, and the library passes on when its tab is closed or put to sleep', async () => {
  const { openTab } = await visitSite();
  const first = await openTab('labels');
  await first.post('settings', { paused: true, player: 'Me' });
  await first.upload(game('One'));
  const second = await openTab('games');
  await first.upload(game('Two'));
  await second.seen('2 games');

  await first.page.close();
  // A read waits for the new worker. A change that was sent to the old one would be reported as in doubt.
  await second.get('status');
  await second.upload(game('Three'));
  await second.seen('3 games');

  const third = await openTab('games');
  await third.seen('3 games');
  const hasWorker = ({ page }) => page.workers().length > 0;
  expect([second, third].map(hasWorker)).toEqual([true, false]);
  await second.page.evaluate("document.dispatchEvent(new Event('freeze'))");
  await expect.poll(() => [second, third].map(hasWorker)).toEqual([false, true]);
  await third.get('status');
  await third.upload(game('Four'));
  await second.page.evaluate("document.dispatchEvent(new Event('resume'))");
  await second.seen('4 games');
  expect([second.faults, third.faults]).toEqual([[], []]);
});

test('a silent tab that holds the library is named, and a file outlasts a visit to the sample and a handover', async () => {
  const { openTab, context, files } = await visitSite();
  const silent = await context.newPage();
  await silent.goto(`${files.url}licences.html`);
  await silent.evaluate("new Promise((held) => navigator.locks.request('pawnprint library', () => new Promise(held)))");
  const first = await openTab('labels');
  // It is named after some seconds, so this page's clock runs fast.
  await first.page.evaluate('{ const now = performance.now.bind(performance); performance.now = () => now() * 20; }');
  await first.seen('Another tab has your library');
  await silent.close();
  await first.page.getByRole('table').first().waitFor();

  await first.post('settings', { paused: true });
  const second = await openTab('start');
  await second.addFile('many.pgn', Array.from({ length: 1000 }, (_, index) => game(`B${index}`)).join(''));
  await second.link('Try the sample').click();
  await first.page.close();
  await second.button('Menu: SamplePlayer').waitFor();
  await second.link('Use your own games').click();
  await second.seen('See all 1,000 games');
  expect(second.faults).toEqual([]);
});

test('a sync needs no preflight, goes on after its tab is closed, can be stopped, and says when a site cannot be reached', async () => {
  const lichess = Array.from({ length: 12 }, (_, index) => lichessGame(index + 1));
  const sites = await startSites({ lichess, months: { '2025-01': [chesscomGame(1, '2025-01')] } });
  const { openTab } = await visitSite({ sites });
  let tab = await openTab();
  await tab.post('settings', { paused: true });
  sites.faults.push({ after: 5, does: 'stall' });
  await tab.page.getByLabel('User name').fill('Student');
  await tab.click('Fetch games');
  await tab.page.getByRole('heading', { name: 'Student – rival12' }).waitFor();
  await tab.seen('The story of the game');
  await tab.openActivity();
  await tab.seen('5 new games so far');
  await tab.page.close();

  tab = await openTab('start');
  await tab.seen('See all 12 games');
  const account = { site: 'chesscom', user: 'Student' };
  const fetchFromChesscom = async () => {
    await tab.post('sync', { account });
    await expect.poll(async () => (await tab.get('status')).isReceiving).toBe(false);
  };
  await fetchFromChesscom();
  sites.months['2025-01'].push(chesscomGame(2, '2025-01'));
  await fetchFromChesscom();
  await tab.seen('See all 14 games');
  expect(sites.requests.filter(({ method, headers }) => method !== 'GET' || !headers.origin)).toEqual([]);

  sites.lichess.push(lichessGame(13), lichessGame(14));
  sites.faults.push({ after: 1, does: 'stall' });
  await tab.post('sync', { account: { site: 'lichess', user: 'Student' } });
  await tab.button('Fetching games').click();
  await tab.click('Stop fetching Student on Lichess');
  await tab.seen('Stopped before the end');

  for (const worker of tab.page.workers()) await worker.evaluate(hurryTimers);
  sites.faults.push('blocked', 'blocked', 'blocked');
  await fetchFromChesscom();
  await tab.seen(/Chess\.com cannot be reached: you may be offline, or it may have refused.*add the file/);
});
