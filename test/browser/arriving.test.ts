import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, seriousViolations } from '../support/browser.ts';
import { LONG_GAMES, pgnOf } from '../support/games.ts';
import { startApp } from '../support/hosts.ts';
import { chesscomGame, lichessGame, lichessGameOf, startSites } from '../support/sites.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

async function onPhone(sites = {}) {
  const site = await startSites(sites);
  onTestFinished(site.close);
  const app = await startApp(browser, { sites: site });
  onTestFinished(app.stop);
  await app.post('settings', { paused: true });
  const { page, faults } = await app.openPage({ viewport: { width: 360, height: 640 } });
  const click = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  return { site, app, page, faults, add: app.upload, click, dialog: page.getByRole('dialog') };
}

const isOnScreen = (line) =>
  line.getBoundingClientRect().top >= 0 && line.getBoundingClientRect().bottom <= innerHeight;

/** As the browser tells a page of a paste or a drop. */
async function hand(page, type, text, fileName) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate(
    ([type, text, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([text], fileName));
      else data.setData('text/plain', text);
      const Kind = type === 'paste' ? ClipboardEvent : DragEvent;
      document.body.dispatchEvent(new Kind(type, { clipboardData: data, dataTransfer: data, bubbles: true }));
    },
    [type, text, fileName],
  );
}

test('one game, pasted, dropped or given by its address, opens its review, which asks who is who', async () => {
  const { app, page, faults, click, dialog } = await onPhone({ lichess: [lichessGame(1)] });
  const asking = page.getByRole('group', { name: 'Which one is you?' });
  await page.goto(`${app.url}start`);
  await hand(page, 'paste', pgnOf({ White: 'Roth, Ada', Black: 'Kern, Bo' }));
  await asking.waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  const review = page.url();
  for (const path of ['', 'train']) {
    await page.goto(app.url + path);
    await page.getByRole('heading', { name: 'Which one is you?' }).waitFor();
  }
  await page.goto(`${app.url}games`);
  await page.getByRole('link', { name: 'Roth, Ada – Kern, Bo' }).waitFor();
  await page.goto(review);
  await click('Roth, Ada', asking);
  await asking.waitFor({ state: 'detached' });

  await page.goto(`${app.url}start`);
  await page.getByRole('link', { name: 'Review Roth, Ada – Kern, Bo' }).waitFor();
  await hand(page, 'paste', 'Look at this: https://lichess.org/game0001/black');
  await click('Student', asking);
  await click('Join them', dialog);
  await asking.waitFor({ state: 'detached' });
  expect((await app.get('players')).players).toMatchObject([{ name: 'Roth, Ada', games: 2, joined: ['Student'] }]);

  await page.goto(`${app.url}games`);
  await hand(page, 'drop', pgnOf({ White: 'Other', Black: 'People' }), 'one.pgn');
  await page.getByRole('heading', { name: 'Other – People' }).waitFor();
  await page.goto(`${app.url}games`);
  await page.getByText('Without 1 game of other players.').waitFor();
  await page.getByRole('link', { name: 'Show what was added last' }).click();
  await page.locator('tbody tr').first().getByText('Other – People').waitFor();
  expect(faults).toEqual([]);
});

test.each([
  ['within', '1. e4 e5\r\n2. Ke3 Nc6 3. d4 *', 'Ke3'],
  ['at the end of', '1. e4 e5\n2. Nf3 Nc6 3. Bb6 *', 'Bb6'],
])('text with a fault %s its game stays in the box, with the place marked', async (_, moves, fault) => {
  const { app, page } = await onPhone();
  await page.goto(`${app.url}start`);
  await hand(page, 'paste', pgnOf({ White: 'A', Black: 'B' }, moves));
  expect(await page.locator('mark').textContent()).toBe(fault);
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  await expect.poll(() => page.getByLabel('Paste PGN').evaluate(selected)).toBe(fault);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
});

test('the reason why an address that was pasted on another page failed is on the screen', async () => {
  const { app, page } = await onPhone();
  await page.goto(`${app.url}games`);
  await hand(page, 'paste', 'https://lichess.org/game0009');
  await expect.poll(() => page.getByRole('alert').evaluate(isOnScreen)).toBe(true);
});

test('a double click adds once, and what came of it is on the screen', async () => {
  const { app, page } = await onPhone({ lichess: [lichessGame(1)] });
  // A library's first games would open a review.
  await app.upload(pgnOf({ White: 'Earlier', Black: 'Game' }));
  await page.goto(`${app.url}start`);
  await page.getByLabel('User name').fill('Student');
  const button = page.getByRole('button', { name: 'Fetch games' });
  await button.click();
  await page.getByText('Student on Lichess: 1 new game.').waitFor();
  // The second half of a double click, after a reply that came between the two.
  await button.evaluate((each) =>
    each.dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true, cancelable: true })),
  );
  await page.getByLabel('Paste PGN').fill(pgnOf({ White: 'A', Black: 'B' }) + pgnOf({ White: 'C', Black: 'D' }));
  await page.getByRole('button', { name: 'Add pasted games' }).dblclick();
  await expect.poll(() => page.getByText('2 new games.').evaluate(isOnScreen)).toBe(true);
  expect((await app.get('arrivals')).arrivals).toHaveLength(3);
});

test('a sync shows on every page and stops, and what it remembers is shown and cleared', async () => {
  const lichess = Array.from({ length: 20 }, (_, index) => lichessGame(index + 1));
  const { site, app, page, click, dialog } = await onPhone({
    lichess,
    months: { '2025-01': [chesscomGame(1, '2025-01')] },
  });
  site.faults.push({ after: 5, does: 'stall' });
  await app.post('sync', { account: { site: 'lichess', user: 'Student' }, since: '2025-01-10' });
  for (const path of ['settings', 'games']) {
    await page.goto(app.url + path);
    await page.getByText('5 new games so far').waitFor();
  }
  await click('Stop fetching Student on Lichess');
  await page.getByText('Stopped before the end.').waitFor();
  await page.goto(`${app.url}players`);
  await page.getByText('Games before 10 January 2025 are not fetched.', { exact: true }).waitFor();
  await click('Fetch all games');
  await page.getByText('20 games · 20 waiting').waitFor();
  await page.getByText('Games before 10 January 2025 are not fetched.', { exact: true }).waitFor({ state: 'detached' });

  await page.goto(`${app.url}start`);
  await page.getByLabel('Site').selectOption('chesscom');
  await page.getByLabel('User name').fill('Student');
  await click('Fetch games');
  await click('Two people', dialog);
  await expect
    .poll(async () => (await app.get('players')).players.map(({ name, accounts }) => [name, accounts.length]))
    .toEqual([
      ['Student', 1],
      ['Student (Chess.com)', 1],
    ]);
});

test('joining asks and is undone, "Whose" sends what it shows, and a removed player leaves no page broken', async () => {
  const { app, page, add, click, dialog } = await onPhone({ lichess: [lichessGame(1)] });
  await add(['A', 'B', 'C'].map((Black) => pgnOf({ White: 'anna_b', Black })).join(''));
  await app.post('players/add', { name: 'Anna', aliases: ['anna_b'] });
  await app.post('players/add', { name: 'Ben' });
  const listed = async () => (await app.get('players')).players.map(({ name }) => name);
  await page.goto(`${app.url}players?player=Anna`);
  await page.getByLabel('Name', { exact: true }).fill('Anna');
  await page.getByLabel('Name in PGN files').fill('Ben');
  await click('Add');
  await dialog.waitFor();
  expect(await listed()).toEqual(['Anna', 'Ben']);
  await click('One person', dialog);
  await page.getByRole('heading', { name: 'Ben' }).waitFor({ state: 'detached' });
  await page.getByText('Names and accounts').click();
  expect(await seriousViolations(page)).toEqual([]);
  await click('Undo join: Ben');
  await page.getByRole('heading', { name: 'Ben' }).waitFor();

  await page.getByRole('button', { name: 'Remove player' }).first().click();
  await click('Remove', dialog);
  await page.waitForURL(`${app.url}players`);
  await page.goto(`${app.url}costs?player=Anna`);
  await page.getByText('No player is called "Anna" here, so the pages show anna_b.').waitFor();
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);

  await page.goto(`${app.url}start`);
  await page.getByLabel('Whose').selectOption('Ben');
  await app.post('players/remove', { name: 'Ben' });
  await expect.poll(() => page.getByLabel('Whose').inputValue(), { timeout: 30_000 }).toBe('');
  await page.getByLabel('User name').fill('Student');
  await click('Fetch games');
  await page.getByText('1 new game.').waitFor();
  expect(await listed()).toEqual(['anna_b', 'Student']);
});

test('two records that may be one game are shown side by side, and the user decides', async () => {
  const { app, page, faults, add, click, dialog } = await onPhone();
  const moves = LONG_GAMES[0].text.split('\n\n')[1];
  const on = (day) => pgnOf({ White: 'Roth, Ada', Black: 'Kern, Bo', Date: day }, moves);
  await add(on('2024.03.09') + on('2024.09.03'));
  await page.goto(`${app.url}games`);
  await page.getByRole('link', { name: 'Compare' }).click();
  await page.getByRole('row', { name: /^Date 2024-0[39]-0[39] 2024/ }).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await click('One game, as the first');
  await click('Merge', dialog);
  await page.getByText('No games are in question').waitFor();
  expect((await app.get('status')).counts.games).toBe(1);
  expect(faults).toEqual([]);
});

test('after a mistyped name the pages go to the right one, and offer to remove the other', async () => {
  const others = { studnet: [lichessGameOf('Studnet', 'x', 7), lichessGameOf('Studnet', 'y', 8)] };
  const { app, page, click, dialog } = await onPhone({ lichess: [lichessGame(1)], others });
  const fetchGames = async (name) => {
    await page.locator('input[name=user]').fill(name);
    await click('Fetch games');
  };
  await page.goto(`${app.url}start`);
  await fetchGames('studnet');
  await page.getByRole('heading', { name: /Studnet – / }).waitFor();
  await page.goto(`${app.url}start?player=Studnet`);
  await fetchGames('student');
  await expect.poll(() => page.getByLabel('Player', { exact: true }).inputValue()).toBe('Student');
  await page.getByText('Student on Lichess').first().waitFor();
  await page.getByText('Was that a mistake?').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await click('Remove Studnet');
  await click('Remove', dialog);
  await page.getByText('Was that a mistake?').waitFor({ state: 'detached' });
  await expect.poll(async () => (await app.get('games?everyone=true')).games).toMatchObject([{ white: 'Student' }]);
});
