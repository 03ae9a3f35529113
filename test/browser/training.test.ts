import { afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { today } from '../../src/day.ts';
import { flawsOf, PHONE, playOnBoard, shapesOn } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { json } from '../support/program.ts';
import {
  analysedLibrary,
  app,
  button,
  changeDevice,
  click,
  expectNoFaults,
  openApp,
  page,
  seen,
  visit,
} from '../support/served.ts';

const game = (Black, moves, tags = {}) =>
  pgnOf({ White: 'Me', Black, Date: '2025.03.01', WhiteElo: 900, ...tags }, moves);
const HABIT = '1. e4 e5 2. Nf3 d6 3. Nxe5 dxe5 0-1';
const GAMES = [
  game('Fork', '30. Kd2 Kd7 1-0', { FEN: 'r3k3/7p/8/3N4/8/8/PP6/4K3 w - - 0 30' }),
  game('Mate', '30. h3 h6 1-0', { FEN: '6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 30' }),
  game('Safety', '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. O-O O-O 7. Be6 Bxe6 0-1'),
  game('Threat', '1. d4 d5 2. Bg5 h6 3. e3 hxg5 0-1'),
  game('Habit', HABIT),
  game('Habit again', HABIT),
  game('Win', '40. Qa4 Rxa4 0-1', { FEN: '6k1/5pp1/7p/8/8/5N1P/r4PP1/3Q2K1 w - - 0 40' }),
  game('Quiet', '1. d4 d5 2. Nf3 Nf6 3. Bf4 e6 4. e3 Be7 5. Bd3 O-O 6. O-O b6 7. Nbd2 Bb7 8. c3 Nbd7 9. h3 c5 0-1', {
    Termination: 'Time forfeit',
  }),
  game('Promotion', '1. Kh1 *', { FEN: '8/3q1P1k/7p/8/8/6P1/PP6/6K1 w - - 0 1' }),
];

let ids;

beforeAll(async () => {
  await openApp({ data: await analysedLibrary(GAMES.join(''), 'Me') });
  ids = Object.fromEntries((await app.get('games')).games.map(({ black, id }) => [black, id]));
});
afterEach(() => expectNoFaults());

const play = (uci) => playOnBoard(page, uci, 'white');
const board = async () => (await page.locator('.drill .board').getAttribute('data-fen')).split(' ')[0];
const asked = () => page.locator('.move-input input:not([readonly])').waitFor();
const focused = () => page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent');
const recordOf = async (theme) => (await app.get('practice/record')).themes.find((each) => each.theme === theme);

test("today's session mixes the kinds, says why, ends, and does not call skipping done", async () => {
  await visit('');
  await page.getByRole('link', { name: 'Start practice' }).click();
  const [kinds, taught] = [[], []];
  for (let place = 1; place <= 10; place++) {
    await seen(`${place} of 10`);
    if (await button('Try one').isVisible()) {
      taught.push(await page.locator('.question').textContent());
      expect(await flawsOf(page)).toEqual([]);
      await click('Try one');
    }
    kinds.push(await page.locator('.drill[data-kind]').getAttribute('data-kind'));
    expect(await page.locator('.explanation').textContent()).not.toBe('');
    expect(await page.getByRole('link', { name: 'Open the game' }).count()).toBe(0);
    await click('Skip');
  }
  expect(kinds).toEqual(expect.arrayContaining(['line', 'safety', 'fresh']));
  expect([taught.length > 0, new Set(taught).size]).toEqual([true, taught.length]);
  await seen('Nothing tried: 10 positions skipped');
  await page.getByRole('link', { name: 'Go to Today' }).click();
  await seen('Done for today');
  expect(await app.get('practice/today?day=2025-01-01')).toMatchObject({ due: 0, scheduled: 0 });
});

test('a theme is chosen with its length, and the arrow leads back', async () => {
  await visit('train');
  await click('5');
  await page.getByRole('button', { name: /^Missed mates/ }).click();
  await page.getByRole('heading', { name: /Missed mates/i }).waitFor();
  expect(new URL(page.url()).search).toBe('?theme=mates&length=5');
  await page.getByRole('link', { name: 'Go back' }).click();
  await seen('Or choose a theme');
});

test('a tactic is played to the gain by keyboard alone, and its lines are stepped through', async () => {
  await visit(`train/session?game=${ids.Fork}`);
  const type = async (san) => {
    await asked();
    await expect.poll(focused).toBe('Type a move');
    await page.keyboard.type(`${san}\n`);
  };
  await seen('win material');
  expect(await flawsOf(page)).toEqual([]);
  await type('Kd2');
  await seen('Not Kd2');
  expect(await page.locator('.drill').textContent()).not.toMatch(/Nc7|\d+ cp/);
  await expect.poll(focused).toBe('Try again');
  await page.keyboard.press('Enter');
  await type('Nc7');
  await seen(/Black answers K\w+\. Now collect/);
  await type('Nxa8');
  await seen(/This misses Nc7\+, forking/);
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowLeft');
  await expect.poll(board).toBe('r3k3/7p/8/3N4/8/8/PP6/4K3');
  await expect.poll(() => shapesOn(page)).toEqual(['better d5c7', 'played e1d2']);
  await page.keyboard.press('ArrowDown');
  await expect.poll(board).toBe('r3k3/7p/8/3N4/8/8/PP1K4/8');
  expect(await flawsOf(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect.poll(focused).toBe('Done: 0 of 1 solved at the first try');
});

test('"is it safe?" is played by touch at 360 px, with the verdict and the buttons on the screen', async () => {
  await changeDevice({ ...PHONE, colorScheme: 'dark' });
  onTestFinished(() => changeDevice());
  await visit(`train/session?game=${ids.Safety}`);
  const expectOnScreen = async () => {
    for (const part of ['.question', '.drill cg-board', '.card-actions']) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      expect([x >= 0 && x + width <= 360, y >= 0 && y + height <= 640], part).toEqual([true, true]);
    }
  };
  const question = () => page.locator('.question').textContent();
  const verdicts = [];
  await seen('wants to play');
  expect(await flawsOf(page)).toEqual([]);
  while (!(await question()).includes('Show what is wrong with Be6')) {
    const isBlunder = (await question()).includes('Be6');
    if (isBlunder) await expect.poll(() => shapesOn(page)).toEqual(['usual c4e6']);
    await button('Safe').tap();
    await seen(isBlunder ? 'No: it is not safe' : 'Right: it is safe');
    verdicts.push(isBlunder);
    await expectOnScreen();
    if (await button('Continue').isVisible()) await button('Continue').tap();
    await seen(/wants to play|Show what is wrong/);
  }
  expect(verdicts.indexOf(true)).toBe(verdicts.length - 1);
  const { x, y, width } = await page.locator('.drill cg-board').boundingBox();
  for (const [column, row] of [
    [2, 0],
    [4, 2],
  ])
    await page.touchscreen.tap(x + ((column + 0.5) * width) / 8, y + ((row + 0.5) * width) / 8);
  await seen('Solved, after a slip');
  await expectOnScreen();
  await expect.poll(() => recordOf('hanging')).toMatchObject({ tried: 1, right: 0 });
});

test('a threat is named and then met; a reload keeps the hint, and a visit to the game keeps the card', async () => {
  await visit(`train/session?game=${ids.Threat}`);
  await seen('If Black could move again');
  await click('Hint');
  await page.reload();
  await seen('Look at the pawn on h6.');
  await play('h6g5');
  await click('Continue');
  await seen('Now deal with it');
  await play('g5f4');
  await seen('Solved with a hint');
  await page.getByRole('link', { name: 'Open the game' }).click();
  await page.locator('.review').waitFor();
  await page.goBack();
  await seen('Solved with a hint');
  await seen('was attacked by the pawn on h6');
  await expect.poll(() => recordOf('hanging')).toMatchObject({ tried: 2, right: 0 });
});

test('a habit is played from move one, and a good move off the line does not count against it', async () => {
  const [{ id }] = (await app.get('patterns')).report.habits;
  await visit(`train/session?list=${id}`);
  await seen('Play your usual line: Philidor Defense.');
  await play('d2d4');
  await seen('Play e4 to go on.');
  await play('e2e4');
  await seen('Opponents played 1...e5 in 3 of 3 games.');
  await play('g1f3');
  await seen('Opponents played 2...d6 in 2 of 3 games.');
  await play('d2d4');
  await seen('✓ Solved: d4');
  await expect.poll(() => recordOf('openings')).toMatchObject({ tried: 1, right: 1 });
});

test('a win is stopped when it is gone, and a touch of the board takes the move back', async () => {
  await visit(`train/session?list=count/winsThrown`);
  await seen('White is winning.');
  await play('d1a4');
  await seen('The win is gone');
  expect(await page.locator('.question').textContent()).not.toContain('winning');
  await page.locator('.drill > .board').click();
  await asked();
  const place = async () => JSON.parse(await page.evaluate('localStorage.practice'))[0].card;
  for (let card = await place(); card.phase !== 'solved'; card = await place()) {
    const [move] = card.steps[0].answers;
    await play(move);
    if (move.length > 4) await click('Queen');
    await expect.poll(async () => (await place()).tries.length).toBeGreaterThan(card.tries.length);
    await expect.poll(async () => (await place()).phase).toMatch(/asking|solved/);
  }
  await seen(/Checkmate|Black resigns/);
  expect((await place()).tries.length).toBeGreaterThan(3);
});

test('a mate missed in a won game is asked, any mate will do, and a move made while nothing answers is kept', async () => {
  await visit(`train/session?game=${ids.Mate}`);
  await seen('White to play and mate in 1.');
  await page.route(/api/, (route) => route.abort());
  await play('d1d8');
  await page.locator('.drill :is(.error, h2.best)').waitFor();
  await page.goto('about:blank');
  await page.unroute(/api/);
  await visit(`train/session?game=${ids.Mate}`);
  await seen('✓ Solved: Qd8#');
  await expect.poll(() => recordOf('mates')).toMatchObject({ tried: 1, right: 1 });
  expectNoFaults(/ERR_FAILED/);
});

test('a review leads to its own mistakes, an underpromotion can be played, and an unsent answer arrives later', async () => {
  await visit(`games/${ids.Promotion}`);
  await page.getByRole('link', { name: 'Retry my mistakes' }).click();
  await seen('1 of 1');
  await page.route(/practice\/answer/, (route) => route.abort());
  await play('f7f8');
  await click('Knight');
  await seen('Now collect');
  await play('f8d7');
  await seen('1 answer kept in this browser');
  await page.unroute(/practice\/answer/);
  await expect.poll(() => recordOf('missedChances')).toMatchObject({ tried: 2, right: 1 });
  expectNoFaults(/ERR_FAILED/);
});

test("a lesson asks the coach's question and move, ends on the note, and passes over a finished game", async () => {
  const { id } = await app.post('lessons/add', { name: 'Tuesday' });
  const words = { question: 'Keep the <b>pin</b> idea.', note: 'Stay on the diagonal.', answer: 'g5h4', join: [id] };
  const fen = 'rnbqkbnr/ppp1ppp1/7p/3p2B1/3P4/8/PPP1PPPP/RN1QKBNR w KQkq - 0 3';
  await app.post('stars/edit', {
    id: (await app.post('stars/add', { fen, at: { gameId: ids.Threat, ply: 4 } })).star.id,
    ...words,
  });
  const { star } = await app.post('stars/add', { fen: '7k/6Q1/5K2/8/8/8/8/8 b - - 0 1' });
  await app.post('lessons/put', { id, star: star.id });
  await visit(`lessons/${id}`);
  await page.getByRole('link', { name: 'Practise' }).click();
  await seen(words.question);
  expect(await page.getByText(words.note).count()).toBe(0);
  await play('g5f4');
  await seen('Bf4 is fine');
  await play('g5h4');
  await seen(words.note);
  await seen('was attacked by the pawn on h6');
  await click('Finish');
  await seen('Done: 1 of 1');
  await seen('1 position could not be asked');
  await visit('lessons');
  await page.getByRole('link', { name: /Tuesday.*Done/ }).click();
  await page.getByRole('link', { name: 'Practise' }).click();
  await seen(words.question);
});

test('the record counts by theme, and what later games did with a position', async () => {
  const nextYear = `${new Date().getFullYear() + 1}.06.01`;
  const later = [
    game('Later', '1. e4 e5 2. Nf3 d6 3. d4 1-0', { Date: nextYear }),
    game('Later still', HABIT, { Date: nextYear }),
  ];
  await analysedLibrary(later.join(''), 'Me', app.data);
  const record = await json(['practice', '--data', app.data]);
  await visit('train/record');
  expect(record).toEqual(await app.get('practice/record'));
  await seen(`${record.right} of ${record.tried} position`);
  expect(await flawsOf(page)).toEqual([]);
  await seen('This position: met twice since,');
  await page.getByRole('link', { name: 'right once.' }).click();
  await seen('1 in all');
  await page
    .locator('main')
    .getByText(/Later(?! still)/)
    .waitFor();
});

test('with one session in two tabs, the summary has the answers that the library kept', async () => {
  const scope = `refs=${ids.Mate}:0`;
  await visit(`train/session?${scope}`);
  await seen('mate in 1');
  const { id } = await app.post(`practice/start?${scope}`, { day: today() });
  await app.post('practice/answer', {
    sitting: id,
    index: 0,
    outcome: 'wrong',
    tries: [],
    at: new Date().toISOString(),
    day: today(),
  });
  await play('a1a8');
  await click('Finish');
  await seen('Done: 0 of 1 solved');
});

test('an ending is taught, played out and judged by its result, and counts in its lesson', async () => {
  await visit('lessons');
  await page.getByRole('link', { name: /Mate with the rook/ }).click();
  await seen('Cut the king off');
  await page.getByRole('link', { name: 'Practise' }).click();
  for (const [move, answer] of [
    ['d5e6', 'Black plays Kd8'],
    ['h1c1', 'Black plays Ke8'],
    ['c1c8', 'Solved: Checkmate'],
  ]) {
    await asked();
    await play(move);
    await seen(answer);
  }
  await visit('lessons/queenMate');
  await page.getByRole('link', { name: 'Practise' }).click();
  await asked();
  await play('f1f7');
  await seen('It is a draw by stalemate.');
  await visit('lessons');
  await page.getByRole('link', { name: /Mate with the rook.*1 of 3/ }).waitFor();
});

test("the clock's Practise opens a timed card, whose board is hidden until the clock starts", async () => {
  await visit('insights/losses/time');
  await page.getByRole('link', { name: 'Practise this' }).click();
  await seen('You have 15 seconds.');
  expect(await page.locator('.drill cg-board piece').first().isVisible()).toBe(false);
  await click('Start the clock');
  await page.getByRole('timer').waitFor();
  await seen('Out of time');
  await seen(/(is|are \w+) fine/);
  await expect.poll(() => recordOf('clock')).toMatchObject({ tried: 1, right: 0 });
});

test('the week counts what was tried, and shrinks with the time that the player has', async () => {
  await visit('');
  await page.locator('.my-week .tally').first().waitFor();
  await page.locator('.my-week .section-head a').click();
  await seen(/positions on 1 day/);
  const sizeOf = async () => (await app.get(`practice/week?day=${today()}`)).tasks[0].of;
  const usual = await sizeOf();
  await click('30 min');
  await expect.poll(sizeOf).toBeLessThan(usual);
  expect(await flawsOf(page)).toEqual([]);
});
