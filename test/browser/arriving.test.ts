import { afterEach, expect, test } from 'vitest';
import { flawsOf, hand, NARROW, overflowOf } from '../support/browser.ts';
import { LONG_GAMES, pgnOf } from '../support/games.ts';
import {
  app,
  button,
  click,
  dialog,
  expectNoFaults,
  heading,
  holdAnalysis,
  openActivity,
  openApp,
  page,
  seen,
  untilInReview,
  visit,
} from '../support/served.ts';
import { chesscomGame, lichessGame, lichessGameOf } from '../support/sites.ts';

afterEach(() => expectNoFaults());

/** A browser logs each refusal, and a question about who is who is one. */
const REFUSAL = /status of 40[04]/;

const openNarrow = (online) => openApp({ online, ...NARROW });

const isOnScreen = (line) =>
  line.getBoundingClientRect().top >= 0 && line.getBoundingClientRect().bottom <= innerHeight;

test('one game, pasted, dropped or given by its address, opens its review, which asks who is who', async () => {
  await openNarrow({ lichess: [lichessGame(1)] });
  const asking = page.getByRole('group', { name: 'Which one is you?' });
  await visit('start');
  await hand(page, 'paste', pgnOf({ White: 'Roth, Ada', Black: 'Kern, Bo' }));
  await asking.waitFor();
  expect(await flawsOf(page)).toEqual([]);
  const review = page.url();
  for (const path of ['', 'train']) {
    await visit(path);
    await heading('Which one is you?').waitFor();
  }
  await visit('games');
  await page.getByRole('link', { name: 'Roth, Ada – Kern, Bo' }).waitFor();
  await page.goto(review);
  await click('Roth, Ada', asking);
  await asking.waitFor({ state: 'detached' });

  await visit('start');
  await page.getByRole('link', { name: 'Review Roth, Ada – Kern, Bo' }).waitFor();
  await hand(page, 'paste', 'Look at this: https://lichess.org/game0001/black');
  await click('Student', asking);
  await click('Join them', dialog());
  await asking.waitFor({ state: 'detached' });
  expect((await app.get('players')).players).toMatchObject([{ name: 'Roth, Ada', games: 2, joined: ['Student'] }]);

  await visit('games');
  await holdAnalysis();
  await hand(page, 'drop', pgnOf({ White: 'Other', Black: 'People' }), 'one.pgn');
  await untilInReview();
  await visit('games');
  await seen('Without 1 game of other players.');
  await page.getByRole('link', { name: 'Show what was added last' }).click();
  await page.locator('tbody tr').first().getByText('Other – People').waitFor();
});

test('what cannot be added says why: faulty text stays in the box, marked, and an address fails in sight', async () => {
  const Site = 'https://lichess.org/game0001';
  const pgn = pgnOf({ White: 'Student', Black: 'rival1', Site, Termination: 'Unterminated' }, '1. e4 e5 *');
  await openNarrow({ lichess: [lichessGame(1, { status: 'started', pgn })] });
  await visit('start');
  await hand(page, 'paste', Site);
  await page.getByRole('alert').getByText('still being played').waitFor();
  expect((await app.get('status')).counts.games).toBe(0);

  await visit('games');
  await hand(page, 'paste', 'https://lichess.org/game0009');
  await expect.poll(() => page.getByRole('alert').evaluate(isOnScreen)).toBe(true);

  for (const [moves, fault] of [
    ['1. e4 e5\r\n2. Ke3 Nc6 3. d4 *', 'Ke3'],
    ['1. e4 e5\n2. Nf3 Nc6 3. Bb6 *', 'Bb6'],
  ]) {
    await visit('start');
    await hand(page, 'paste', pgnOf({ White: 'A', Black: 'B' }, moves));
    expect(await page.locator('mark').textContent()).toBe(fault);
    const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
    await expect.poll(() => page.getByLabel('Paste PGN').evaluate(selected)).toBe(fault);
    expect(await overflowOf(page)).toBe(0);
  }
  expectNoFaults(REFUSAL);
});

test('a double click adds once, and what came of it is on the screen', async () => {
  await openNarrow({ lichess: [lichessGame(1)] });
  // A library's first games would open a review.
  await app.upload(pgnOf({ White: 'Earlier', Black: 'Game' }));
  await visit('start');
  await page.getByLabel('User name').fill('Student');
  await click('Fetch games');
  await seen('1 new game.');
  // The second half of a double click, after a reply that came between the two.
  await button('Fetch games').evaluate((each) =>
    each.dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true, cancelable: true })),
  );
  await page.getByText('Paste a game').click();
  await page.getByLabel('Paste PGN').fill(pgnOf({ White: 'A', Black: 'B' }) + pgnOf({ White: 'C', Black: 'D' }));
  await button('Add pasted games').dblclick();
  await expect.poll(() => page.getByText('2 new games.').evaluate(isOnScreen)).toBe(true);
  expect((await app.get('arrivals')).arrivals).toHaveLength(3);
});

test('a sync shows on every page and stops, and what it remembers is shown and cleared', async () => {
  const lichess = Array.from({ length: 20 }, (_, index) => lichessGame(index + 1));
  await openNarrow({
    lichess,
    months: { '2025-01': [chesscomGame(1, '2025-01')] },
  });
  app.sites.faults.push({ after: 5, does: 'stall' });
  await app.post('sync', { account: { site: 'lichess', user: 'Student' }, since: '2025-01-10' });
  for (const path of ['settings', 'games']) {
    await visit(path);
    await openActivity();
    await seen('5 new games so far');
  }
  await click('Stop fetching Student on Lichess');
  await seen('Stopped before the end.');
  await visit('players');
  const limit = page.getByText(/^Games before 10 January 2025/).first();
  await limit.waitFor();
  await click('Fetch all games');
  await seen('20 games · 20 waiting');
  await limit.waitFor({ state: 'detached' });

  await visit('start');
  await click('Chess.com');
  await page.getByLabel('User name').fill('Student');
  await click('Fetch games');
  await click('Two people', dialog());
  await expect
    .poll(async () => (await app.get('players')).players.map(({ name, accounts }) => [name, accounts.length]))
    .toEqual([
      ['Student', 1],
      ['Student (Chess.com)', 1],
    ]);
  expectNoFaults(REFUSAL);
});

test('joining asks and is undone, "Whose" sends what it shows, and a removed player leaves no page broken', async () => {
  await openNarrow({ lichess: [lichessGame(1)] });
  await app.upload(['A', 'B', 'C'].map((Black) => pgnOf({ White: 'anna_b', Black })).join(''));
  await app.post('players/add', { name: 'Anna', aliases: ['anna_b'] });
  await app.post('players/add', { name: 'Ben' });
  const listed = async () => (await app.get('players')).players.map(({ name }) => name);
  await visit('players?player=Anna');
  await page.getByLabel('Name', { exact: true }).fill('Anna');
  await page.getByLabel('Name in PGN files').fill('Ben');
  await click('Add');
  await dialog().waitFor();
  expect(await listed()).toEqual(['Anna', 'Ben']);
  await click('One person', dialog());
  await heading('Ben').waitFor({ state: 'detached' });
  await page.getByText('Names and accounts').first().click();
  expect(await flawsOf(page)).toEqual([]);
  await click('Undo join: Ben');
  await heading('Ben').waitFor();

  await page.getByRole('button', { name: 'Remove player' }).first().click();
  await click('Remove', dialog());
  await page.waitForURL(`${app.url}players`);
  await visit('insights/losses?player=Anna');
  await seen(/"Anna".*anna_b/);
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);

  await visit('start');
  await page.getByLabel('Whose').selectOption('Ben');
  await app.post('players/remove', { name: 'Ben' });
  await expect.poll(() => page.getByLabel('Whose').inputValue()).toBe('');
  await page.getByLabel('User name').fill('Student');
  await click('Fetch games');
  await seen('1 new game.');
  expect(await listed()).toEqual(['anna_b', 'Student']);
  expectNoFaults(REFUSAL);
});

test('two records that may be one game are shown side by side, and the user decides', async () => {
  await openNarrow();
  const moves = LONG_GAMES[0].text.split('\n\n')[1];
  const on = (day) => pgnOf({ White: 'Roth, Ada', Black: 'Kern, Bo', Date: day }, moves);
  await app.upload(on('2024.03.09') + on('2024.09.03'));
  await visit('games');
  await page.getByRole('link', { name: 'Compare' }).click();
  await page.getByRole('row', { name: /^Date 2024-0[39]-0[39] 2024/ }).waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await click('One game, as the first');
  await click('Merge', dialog());
  await seen('No games are in question');
  expect((await app.get('status')).counts.games).toBe(1);
});

test('after a mistyped name the pages go to the right one, and offer to remove the other', async () => {
  const others = { studnet: [lichessGameOf('Studnet', 'x', 7), lichessGameOf('Studnet', 'y', 8)] };
  await openNarrow({ lichess: [lichessGame(1)], others });
  const fetchGames = async (name) => {
    await page.locator('input[name=user]').fill(name);
    await click('Fetch games');
  };
  await holdAnalysis();
  await visit('start');
  await fetchGames('studnet');
  await untilInReview();
  await visit('start?player=Studnet');
  await fetchGames('student');
  await button('Menu: Student').waitFor();
  await seen('Student on Lichess');
  await seen('Was that a mistake?');
  expect(await flawsOf(page)).toEqual([]);
  await click('Remove Studnet');
  await click('Remove', dialog());
  await page.getByText('Was that a mistake?').waitFor({ state: 'detached' });
  await expect.poll(async () => (await app.get('games?everyone=true')).games).toMatchObject([{ white: 'Student' }]);
});
