import { expect, test } from 'vitest';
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

test('a tab that holds the library and does not answer is named, and the page carries on without it', async () => {
  const { openTab, context, files } = await visitSite();
  const silent = await context.newPage();
  await silent.goto(`${files.url}licences.html`);
  await silent.evaluate("new Promise((held) => navigator.locks.request('pawnprint library', () => new Promise(held)))");
  const tab = await openTab();
  await tab.seen('Another tab has your library');
  await silent.close();
  await tab.seen('Find out what costs you games');
});

test('a sync needs no preflight, goes on after its tab is closed, and says when a site cannot be reached', async () => {
  const lichess = Array.from({ length: 12 }, (_, index) => lichessGame(index + 1));
  const sites = await startSites({ lichess, months: { '2025-01': [chesscomGame(1, '2025-01')] } });
  const { openTab } = await visitSite({ sites });
  let tab = await openTab();
  sites.faults.push({ after: 5, does: 'stall' });
  await tab.page.getByLabel('User name').fill('Student');
  await tab.click('Fetch games');
  await tab.page.getByRole('heading', { name: 'Student – rival12' }).waitFor();
  await tab.seen('The story of the game');
  await tab.seen('5 new games so far');
  await tab.page.close();

  tab = await openTab('start');
  await tab.seen('Your library has 12 games');
  const account = { site: 'chesscom', user: 'Student' };
  const fetchFromChesscom = async () => {
    await tab.post('sync', { account });
    await expect.poll(async () => (await tab.get('status')).isReceiving).toBe(false);
  };
  await fetchFromChesscom();
  sites.months['2025-01'].push(chesscomGame(2, '2025-01'));
  await fetchFromChesscom();
  await tab.seen('Your library has 14 games');
  expect(sites.requests.filter(({ method, headers }) => method !== 'GET' || !headers.origin)).toEqual([]);

  sites.faults.push('blocked', 'blocked', 'blocked');
  await fetchFromChesscom();
  await tab.seen(/Chess\.com cannot be reached: you may be offline, or it may have refused.*add the file/);
  sites.close();
});

test("a file goes on being read while its tab visits the sample, and when the library's tab is closed", async () => {
  const { openTab } = await visitSite();
  const first = await openTab('labels');
  await first.post('settings', { paused: true });
  const second = await openTab('start');
  await second.add('many.pgn', Array.from({ length: 3000 }, (_, index) => game(`B${index}`)).join(''));
  await second.page.getByRole('link', { name: 'Try the sample' }).click();
  await first.page.close();
  await second.page.getByRole('heading', { name: 'SamplePlayer' }).waitFor();
  await second.page.getByRole('link', { name: 'Use your own games' }).click();
  await second.seen('Your library has 3,000 games');
  expect(second.faults).toEqual([]);
});
