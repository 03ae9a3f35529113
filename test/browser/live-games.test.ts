import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { startApp } from '../support/hosts.ts';
import { lichessGame, startSites } from '../support/sites.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

test('a pasted address of a game in progress is refused, with the reason in sight', async () => {
  const Site = 'https://lichess.org/game0001';
  const pgn = pgnOf({ White: 'Student', Black: 'rival1', Site, Termination: 'Unterminated' }, '1. e4 e5 *');
  const site = await startSites({ lichess: [lichessGame(1, { status: 'started', pgn })] });
  onTestFinished(site.close);
  const app = await startApp(browser, { sites: site });
  onTestFinished(app.stop);
  const { page, faults } = await app.openPage({ viewport: { width: 360, height: 640 } });
  await page.goto(`${app.url}start`);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, Site);
  await page
    .getByRole('alert')
    .getByText(/still being played/)
    .waitFor();
  expect([(await app.get('status')).counts.games, faults]).toEqual([0, []]);
});
