import { afterEach, beforeAll, expect, test } from 'vitest';
import { downloaded, shapesOn } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import {
  analysedLibrary,
  app,
  button,
  chooseInMenu,
  click,
  dialog,
  expectNoFaults,
  link,
  openApp,
  page,
  seen,
  visit,
} from '../support/served.ts';
import { lichessGame } from '../support/sites.ts';

/** The same few games again and again: each with its moves, result and ending. */
const KINDS = [
  { times: 12, moves: 'e4 e5 Nf3 Nc6 Nxe5 Nxe5', Result: '0-1' },
  { times: 5, moves: 'f3 e5 g4 Qh4#', Result: '0-1' },
  { times: 4, moves: 'd4 d5 c4 e6', Result: '0-1', Termination: 'Time forfeit' },
  { times: 2, moves: 'c4 c5 Nc3 Nc6', Result: '1/2-1/2' },
  { times: 3, moves: 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#', Result: '1-0' },
];
const GAMES = KINDS.flatMap(({ times, ...kind }) =>
  Array.from({ length: times }, (_, index) => ({ ...kind, turn: (index + 1) / times })),
)
  // Spread over the month, with a hung knight last.
  .sort((a, b) => b.turn - a.turn)
  .reverse()
  .map(({ moves, turn, ...tags }, index) => {
    const clocked = moves
      .split(' ')
      .map((san, ply) => `${san} {[%clk 0:0${tags.Termination ? 0 : 4}:${48 - 4 * ply}]}`);
    const players = { White: 'Student', Black: `Rival${index}`, WhiteElo: 900 + index, BlackElo: 900 };
    const date = `2024.03.${String(index + 1).padStart(2, '0')}`;
    return pgnOf(
      { ...players, Date: date, TimeControl: '300', Termination: 'Normal', ...tags },
      `${clocked.join(' ')} ${tags.Result}`,
    );
  });

beforeAll(async () => {
  const data = await analysedLibrary(GAMES.join(''), 'Student');
  await openApp({ data });
});
afterEach(() => expectNoFaults());

const goalIds = async () => (await app.get('goals')).goals.map(({ id }) => id);

/** Counts the boards on every page of the list that is open. */
async function boardsListed() {
  await seen('in all, newest first');
  const boards = page.locator('.moment');
  const here = await boards.count();
  if ((await button('Next').count()) === 0 || (await button('Next').isDisabled())) return here;
  const first = await boards.first().getAttribute('href');
  await click('Next');
  await expect.poll(() => boards.first().getAttribute('href')).not.toBe(first);
  return here + (await boardsListed());
}

// These tests are one player's visit, in order.
test('the last game is one click from its key moment, and Today asks for no findings', async () => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await visit();
  await page.waitForSelector('.today cg-board');
  expect(asked.filter((url) => /patterns|Chart/.test(url))).toEqual([]);
  expect(await page.locator('.practice').textContent()).not.toMatch(/\b0\b/);
  const { summary, shown } = (await app.get('home')).lastGame;
  await link('Find the move').click();
  await page.locator('.coach').getByText(shown.text).waitFor();
  expect(page.url()).toContain(summary.id);
  expect(await page.locator('.review .board').getAttribute('data-fen')).toBe(shown.fen);
});

test('the causes add up to the losses and draws, and a count opens that many, page by page and under its filters', async () => {
  await link('Insights').click();
  await link('What loses games').click();
  await page.locator('.causes .bars').waitFor();
  const decided = await page.locator('.causes .bars small').allTextContents();
  expect(
    decided
      .join()
      .match(/\d+/g)
      .reduce((sum, each) => sum + Number(each), 0),
  ).toBe(21 + 2);
  await link('21 losses').click();
  expect(await boardsListed()).toBe(21);

  await visit('insights/losses?last=12');
  await page.getByRole('link', { name: /^Hanging/ }).click();
  const games = page.getByRole('link', { name: /^See the \d+ games/ }).first();
  const counted = Number(/\d+/.exec(await games.textContent()));
  expect(counted).toBeLessThan(12);
  await games.click();
  expect(await boardsListed()).toBe(counted);
  await expect.poll(async () => (await shapesOn(page)).filter((shape) => shape === 'played f3e5').length).toBe(counted);
  await link('Go back').click();
  await page.locator('.cause').waitFor();
});

test('a cause is practised, by its own positions only', async () => {
  await link('Practise this').click();
  expect(page.url()).toMatch(/session\?list=.*last=12/);
  // A card's moves are asked in any order, so it is known by why it was chosen.
  await seen('move 3 against Rival25');
  expect(await page.getByText('1 of 1').count()).toBe(1);
  await button('Skip').click();
  expect((await downloaded(button('These positions for a Lichess study'))).match(/\[FEN /g)).toHaveLength(1);
});

test("the opponents' blunders are shown as theirs, and are not practised", async () => {
  await visit('list?id=count/blundersPunished');
  expect(await boardsListed()).toBe(3);
  expect(await page.getByText("Opponent's 3...Nf6").count()).toBe(3);
  expect(await link('Practise these').count()).toBe(0);
});

test('Today leads to the profile, a skill to its errors and their practice, and a target is kept', async () => {
  const { headline, skills } = await app.get('profile');
  await visit();
  await page.getByRole('heading', { name: headline }).click();
  await page
    .getByRole('list', { name: 'Skills' })
    .getByRole('link', { name: /^Opening/ })
    .click();
  const { own, list } = skills.find(({ id }) => id === 'opening');
  expect(await link('Practise this').getAttribute('href')).toBe(`/train/session?list=${encodeURIComponent(list)}`);
  await link(`See all ${own.count} errors`).click();
  await seen(`${own.count} in all, clearest first`);

  await visit('insights');
  await click('1350');
  await seen('matching players rated 1350');
  await page.reload();
  await seen('matching players rated 1350');
  expect(await button('1350').getAttribute('aria-pressed')).toBe('true');
});

test('the card of the profile is drawn in the page, and saved as a picture', async () => {
  await click('Share');
  const white = await dialog()
    .locator('canvas')
    .evaluate((canvas) =>
      new Uint32Array(canvas.getContext('2d').getImageData(0, 140, 600, 90).data.buffer).includes(0xffffffff),
    );
  expect(white, "the player's name").toBe(true);
  expect(await downloaded(button('Save the picture'))).toMatch(/^.PNG/);
  await click('Close');
});

test('the proposals are kept, one is removed after a question, and another is chosen', async () => {
  const proposed = (await app.get('goals')).proposed.map(({ id }) => id);
  await link('Today').click();
  await link('Set goals').click();
  await click('Set both');
  await expect.poll(async () => (await goalIds()).sort()).toEqual(proposed.sort());
  await link('Today').click();
  await expect.poll(() => page.locator('.working-on').getByText('Too early to say').count()).toBe(2);

  await link('All goals').click();
  const opening = page.locator('.goal').filter({ hasText: 'Opening' });
  await click('Remove', opening);
  await click('Cancel', dialog());
  expect(await goalIds()).toContain('opening');
  await click('Remove', opening);
  await click('Remove', dialog());
  await page.locator('.proposals').waitFor();
  await page.locator('.choices summary').click();
  await click('Set as a goal', page.locator('.choices li').filter({ hasText: 'Nxe5' }).first());
  await page.locator('.goal').filter({ hasText: 'Nxe5' }).waitFor();
  const kept = await goalIds();
  expect(kept).toHaveLength(2);
  expect(kept).not.toContain('opening');

  await click('Filters');
  await dialog().getByLabel('Opening').fill('Nonesuch');
  await page.keyboard.press('Escape');
  await seen('No game matches');
  expect(await page.locator('.goal').count(), 'goals take no filters').toBe(2);
});

test('opening Today fetches new games, unless the setting is off', async () => {
  async function fetchOnOpening(isOn) {
    await chooseInMenu('Settings and backup');
    await page.getByLabel('Fetch new games').selectOption(String(isOn));
    await expect.poll(async () => (await app.get('status')).settings.syncOnOpening).toBe(isOn);
    const asked = page.waitForResponse(/home\/sync/);
    await link('Today').click();
    await asked;
    await page.locator('.today').waitFor();
  }
  app.sites.lichess.push(lichessGame(1));
  await app.post('players/add', { name: 'Student', lichess: ['Student'] });
  await page.reload();
  await fetchOnOpening(false);
  expect((await app.get('arrivals')).arrivals).toEqual([]);
  expect(app.sites.requests).toEqual([]);

  await fetchOnOpening(true);
  const newest = page.locator('.last-game');
  await newest.getByText('rival1').waitFor();
  expect(await newest.textContent()).toContain('Not analysed');
  expect(await page.locator('.still-waiting').textContent()).toContain('26 of 27');
  await seen(/1 new game\. Last synced/);

  app.sites.faults.push(403);
  await click('Check for new games');
  await page.locator('.sync .blunder').waitFor();
  await link('Review the game').click();
  await seen('The story of the game');
});
