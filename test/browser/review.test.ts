import { afterEach, beforeAll, expect, test } from 'vitest';
import { fenOf, positionAt } from '../../src/chess/position.ts';
import { LABELS } from '../../src/grading/labels.ts';
import { flawsOf, NARROW, playOnBoard, shapesOn } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { FAKE_ENGINE, output } from '../support/program.ts';
import {
  analysedLibrary,
  app,
  button,
  click,
  expectNoFaults,
  openApp,
  openOwnApp,
  page,
  seen,
  visit,
} from '../support/served.ts';

const MOVES = 'e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5 O-O d6 Nxe5 Nxe5'.split(' ');
const clocked = MOVES.map((san, ply) => `${san} {[%clk 0:04:${58 - 4 * ply}]}`).join(' ');
const GAMES =
  pgnOf({ White: 'Me', Black: 'Rival', Result: '0-1', TimeControl: '300', Termination: 'Normal' }, `${clocked} 0-1`) +
  pgnOf({ White: 'Me', Black: 'SetUp', FEN: 'r3k3/1P6/8/8/8/8/7P/4K3 w - - 0 1' }, '1. h3 Rb8 *') +
  pgnOf({ White: 'Me', Black: 'Quick', Result: '0-1', Termination: 'Time forfeit' }, '1. e4 e5 0-1');
/** After 6.Nxe5, which gives a knight away and decides the game. */
const ERROR_PLY = 11;

let ids;
let review;
let error;

beforeAll(async () => {
  const data = await analysedLibrary(GAMES, 'Me');
  await output(['export', '--check', 'all', '--data', data]);
  await openApp({ data });
  ids = Object.fromEntries((await app.get('games?player=Me')).games.map(({ black, id }) => [black, id]));
  ({ review } = await app.get(`game?player=Me&id=${ids.Rival}`));
  error = review.moves[ERROR_PLY - 1];
});
afterEach(() => expectNoFaults());

async function open(query = '', opponent = 'Rival', player = 'Me') {
  await visit(`games/${ids[opponent]}?player=${player}&${query}`);
  await page.waitForSelector('cg-board piece');
}
const coach = () => page.getByRole('region', { name: 'Coach' });
/** Without the sentence on how many find a good move, which comes later. */
const words = () =>
  page
    .locator('.coach-text')
    .evaluate((text) => text.textContent.replace(text.querySelector('.findable')?.textContent ?? '', ''));
const title = () => page.locator('.coach h2').textContent();
const boardFen = () => page.locator('.board').getAttribute('data-fen');
const bar = () => page.locator('.eval-bar').getAttribute('aria-label');
const fenAt = (ply) => (review.moves[ply - 1] ?? review.start).fen;
const fenAfter = (fen, moves) => fenOf(positionAt({ fen, moves }, moves.length));
const expectShapes = (shapes) => expect.poll(() => shapesOn(page)).toEqual(shapes);
const expectAddress = (part) => expect.poll(() => page.url()).toContain(part);
const decidingMoment = () => review.story.moments.findIndex(({ deciding }) => deciding) + 1;

async function type(move) {
  await page.getByLabel('Type a move').fill(move);
  await page.keyboard.press('Enter');
}

test('a review opens on its story, with one main button and no engine figures', async () => {
  await open();
  expect(await words()).toBe(review.story.text);
  expect(await page.locator('main .primary').allTextContents()).toEqual([
    expect.stringMatching(/^Try the.*key moment/),
  ]);
  const shown = await page.locator('main').innerText();
  expect(shown).toContain('Black won by resignation');
  const both = (read) => ['white', 'black'].map(read).map(String);
  expect(await page.locator('.scorecard tbody td').allTextContents()).toEqual([
    ...both((color) => review.accuracy[color].toFixed(1)),
    ...LABELS.flatMap((label) => both((color) => review.counts[color][label])),
  ]);
  expect(shown).toContain('5 min');
  expect(await page.locator('.clock').allTextContents()).toEqual(['5:00', '5:00']);
  expect(shown).not.toMatch(/Tell it from|depth|centipawn|÷/);
  expect(await page.locator('.move-list button:has(.deciding-mark)').textContent()).toContain('Nxe5');
  expect(await page.locator('.eval-graph .deciding-mark').count()).toBe(1);
  await page.getByText("The engine's numbers").click();
  expect(await page.locator('.numbers').innerText()).toMatch(/depth \d+.*two engines/);
  await page.getByText('How accuracy is worked out').click();
  expect(await page.locator('.scorecard').innerText()).toContain(`÷ 6 moves = ${review.accuracy.white.toFixed(1)}`);
});

test('a key moment that is picked on a phone brings the board back into view', async () => {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 500 });
  await open();
  const top = async () => Math.round((await page.locator('.table-side').boundingBox()).y);
  const moment = page.locator('.moment-list button').first();
  await moment.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  expect(await top()).toBeLessThan(0);
  await moment.click();
  await expect.poll(top).toBeGreaterThanOrEqual(0);
  await page.setViewportSize(size);
});

test('a key moment gives nothing away until it is solved, and keeps its place', async () => {
  const moment = review.story.moments[decidingMoment() - 1];
  const [best] = error.explanation.better;
  await open();
  await click('Live engine');
  await page.locator('.coach .primary').click();
  for (let passed = 1; passed < decidingMoment(); passed++) await click('Skip');
  await page.keyboard.press('ArrowRight');
  expect(await boardFen()).toBe(fenAt(ERROR_PLY - 1));
  expect(await words()).toContain(moment.task.prompt);
  await expectShapes(['played f3e5']);
  expect(await bar()).toBe('Evaluation: not shown');
  expect(await page.locator(`.graph, .live-lines, [data-ply="${ERROR_PLY}"]`).count()).toBe(0);
  expect(await page.locator('main').textContent()).not.toContain(error.best);

  expect(await button('Live engine').isDisabled()).toBe(true);

  await page.keyboard.press('ArrowLeft');
  expect([await boardFen(), await bar()]).toEqual([fenAt(ERROR_PLY - 2), 'Evaluation: not shown']);
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  expect([await boardFen(), await words()]).toEqual([fenAt(ERROR_PLY - 1), moment.task.prompt]);

  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Type a move');
  await type('Bh6');
  await coach().getByText('Not Bh6').waitFor();
  await expectShapes(['played c1h6']);
  await type('Nxe5');
  await coach().getByText('Not Nxe5 (as in the game)').waitFor();
  expect(await button('Skip').count()).toBe(1);
  await click('Show me why');
  expect(await boardFen()).not.toBe(fenAt(ERROR_PLY - 1));
  expect(await page.locator('.badge').count()).toBe(0);
  await click('Hint');
  await expectAddress('hinted');
  await page.reload();
  await expectShapes([`better ${best.slice(0, 2)}`, 'played f3e5']);

  await playOnBoard(page, best, 'white');
  await coach().getByText(`Right: ${error.best}`).waitFor();
  expect(await words()).toContain(moment.text);
  expect(await page.locator(':focus').textContent(), 'letters are shortcuts again').toBe('Finish');
  await expectAddress('found');
  await page.getByRole('link', { name: 'Games', exact: true }).click();
  await page.goBack();
  await coach().getByText(`Right: ${error.best}`).waitFor();

  // The answer heads the board only while it is on it.
  await click('Why not Nxe5?');
  expect(await title()).toContain('6.Nxe5');
  await click(`Show ${error.best}`);
  expect(await title()).toContain(`Right: ${error.best}`);

  await click('Finish');
  expect(await title()).toMatch(/^0 of 1 /);
  expect(await words()).toContain(moment.advice);
  await page.goBack();
  await coach().getByText(`Right: ${error.best}`).waitFor();
  for (let passed = 0; passed < decidingMoment(); passed++) await page.goBack();
  await expect.poll(words).toBe(review.story.text);
});

test('the keyboard alone gets from a question to its answer and to the finish', async () => {
  await open(`moment=${decidingMoment()}`);
  await button('Show the answer').press('Enter');
  await expectShapes([`better ${error.explanation.better[0]}`, 'played f3e5']);
  expect([await boardFen(), await title()]).toEqual([fenAt(ERROR_PLY - 1), `The answer: ${error.best}`]);
  await page.keyboard.press('Enter');
  expect(await page.locator(':focus').textContent()).toBe('Retry my mistakes');
  expect(await page.locator(':focus').getAttribute('href')).toContain(`game=${ids.Rival}`);
  expect(await title()).toMatch(/^0 of 1 /);
});

test('a game lost on time has nothing to try or retry, and still ends with its tip', async () => {
  const { story } = (await app.get(`game?player=Me&id=${ids.Quick}`)).review;
  await open('', 'Quick');
  await click('Go through the key moment');
  await click('Finish');
  expect(await words()).toContain(story.moments[0].advice);
  expect(await page.getByRole('link', { name: 'Retry' }).count()).toBe(0);
});

test('a game between others can be told from either side, and is never "mine"', async () => {
  await open('', 'Rival', 'SetUp');
  expect(await page.getByRole('link', { name: "Retry White's mistakes" }).getAttribute('href')).toContain('player=Me');
  await page.getByRole('link', { name: "Tell it from Black's side" }).click();
  await page.getByRole('link', { name: "Tell it from White's side" }).waitFor();
  expect(await page.locator('.review').innerText()).not.toMatch(/\b(my|your?)\b/i);
});

test('a deeper analysis is announced, and the walk carries on where its moment is gone', async () => {
  // A load, so that the review on the page is no earlier test's, with a read still under way.
  await visit(`games/${ids.Rival}?player=Me&moment=${decidingMoment()}`);
  await coach().waitFor();
  const answer = await app.get(`game?player=Me&id=${ids.Rival}`);
  const moments = [{ ...review.story.moments[0], ply: 2, task: { ply: 2, prompt: 'Another task.' } }];
  const moves = review.moves.map((move) => ({
    ...move,
    cause: 'missedMate',
    marks: ['missed win', 'missed mate', 'close call'],
  }));
  const deeper = { ...review, moves, effort: 'standard', story: { ...review.story, moments } };
  await page.route(/own\/game\?/, (route) => route.fulfill({ json: { ...answer, review: deeper } }));
  // A page that comes back into view reads again.
  await page.evaluate("dispatchEvent(new Event('visibilitychange'))");
  await seen('A deeper analysis is in');
  expect(await page.locator('.coach-tags .chip').count(), 'each idea once').toBe(1);
  expect(await page.getByRole('link', { name: 'Retry' }).count(), 'only close calls').toBe(0);
  await click('Resume the moments');
  expect(await words()).toBe('Another task.');
  await page.unroute(/own\/game\?/);
  await page.reload();
});

test('both lines play with the reason in view, and leaving one returns to the error', async () => {
  const { text, refutation, better } = error.explanation;
  await open(`ply=${ERROR_PLY}`);
  await expectShapes([`reply ${refutation[0]}`]);
  expect(await page.locator('.badge.fill-blunder').getAttribute('data-square')).toBe('e5');
  await click('Why not Nxe5?');
  await expect.poll(boardFen).toBe(fenAfter(error.fen, refutation));
  expect(await words()).toBe(text);

  await click(`Show ${error.best}`);
  await page.locator('.coach .line button').first().click();
  await expectAddress('show=better&step=1');
  await page.reload();
  expect(await boardFen()).toBe(fenAfter(fenAt(ERROR_PLY - 1), better.slice(0, 1)));
  expect(await title()).toBe(`Better: ${error.best}`);
  expect(await words()).toContain(text);
  await page.keyboard.press('ArrowLeft');
  await expectShapes([`better ${better[0]}`, 'played f3e5']);
  await click('Back to the game');
  expect(await boardFen()).toBe(error.fen);
});

test('keys work after a click on either graph, after a typed move, and as capitals', async () => {
  await open();
  for (const name of ['Evaluation graph', 'Time graph']) {
    await page.getByRole('slider', { name }).click();
    expect(await boardFen(), name).toBe(fenAt(MOVES.length / 2));
    await page.keyboard.press('Shift+N');
    expect(await boardFen(), name).toBe(error.fen);
  }
  await page.getByRole('slider', { name: 'Time graph' }).hover();
  expect(await page.locator('.caption').textContent()).toContain('3...Nf6: 8 s');
  await type('Nxe5');
  expect(await page.locator('.plays-black .captured').getAttribute('aria-label')).toBe(
    'Has taken 1 knight, and is 2 ahead',
  );
  await page.keyboard.press('ArrowLeft');
  expect(await boardFen()).toBe(error.fen);
});

test('a move is heard, until the sound is turned off for good', async () => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      globalThis.tones++;
      start.call(this, when);
    };
  });
  const tonesOfAStep = async () => {
    await visit(`games/${ids.Rival}?player=Me&ply=1`);
    await click('Forward');
    await page.waitForSelector('[data-ply="2"][aria-current=true]');
    return page.evaluate('tones');
  };
  expect(await tonesOfAStep()).toBe(1);
  expect(await words()).toMatch(new RegExp(`^e5 \\w.*${review.opening.family}`));
  expect(await page.locator('.badge.fill-book').getAttribute('data-square')).toBe('e5');
  await click('Move sound');
  expect(await tonesOfAStep()).toBe(0);
});

test('a promotion is asked for when typed, and the question goes with Escape or with its position', async () => {
  const choice = page.getByRole('group', { name: 'Promote to' });
  await open('', 'SetUp');
  expect(await page.locator('.time-graph').count()).toBe(0);
  const start = await boardFen();
  await playOnBoard(page, 'b7a8', 'white');
  await choice.waitFor();
  await page.keyboard.press('Escape');
  expect(await choice.count()).toBe(0);
  await expect.poll(() => page.locator('cg-board piece.black.rook').count()).toBe(1);

  await type('bxa8');
  await choice.waitFor();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  expect([await boardFen(), await choice.count()]).toEqual([start, 0]);

  await type('bxa8');
  await click('Rook');
  expect(await boardFen()).toMatch(/^R3k3\/8\//);
});

test('"not a legal move" goes with its position', async () => {
  await open();
  await type('Ke5');
  await page.getByRole('alert').waitFor();
  await click('Forward');
  await click('Back');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('in a side line the bar waits for the engine, whose lines come when the server is back', async () => {
  await open(`ply=${ERROR_PLY}`);
  await page.route(/own\/lines/, (route) => route.abort('connectionrefused'));
  await type('a6');
  await seen('not answering');
  expect(await bar()).toBe('Evaluation: not shown');
  await page.unroute(/own\/lines/);
  await page.getByRole('region', { name: 'Engine lines' }).waitFor();
  expect(await bar()).toMatch(/for White/);
  await expect.poll(() => shapesOn(page)).toEqual([expect.stringMatching(/^engine /)]);
  expectNoFaults(/ERR_CONNECTION_REFUSED/);
});

/** What a finger could miss, and what sticks out sideways. The moves are meant to slide. */
const awkwardParts = () =>
  [...document.querySelectorAll('a, button:not(.skip), input, select, summary, .scorecard table')].flatMap((part) => {
    const { width, height, right } = part.getBoundingClientRect();
    const edge = (part.closest('.card') ?? document.body).getBoundingClientRect().right;
    const sticksOut = right > edge && !part.closest('.move-list');
    const isAwkward = part.checkVisibility() && (width < 44 || height < 44 || sticksOut);
    return isAwkward ? [`${width} by ${height}: ${part.outerHTML.slice(0, 90)}`] : [];
  });

test('on a small phone the board, the words and the buttons share the first screen', async () => {
  await page.setViewportSize(NARROW.viewport);
  const moment = `moment=${decidingMoment()}`;
  const stages = { '': 'dark', [moment]: 'light', [`${moment}&stage=answer&show=better`]: 'dark' };
  for (const [query, colorScheme] of Object.entries(stages)) {
    await page.emulateMedia({ colorScheme });
    await open(query);
    for (const part of ['cg-board', '.coach-text', '.coach-actions', '.coach > .back', '.coach > .forward']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect([y >= 0, y + height <= 640], `${part} at ${query}`).toEqual([true, true]);
    }
    expect((await page.locator('cg-board').boundingBox()).width / 8).toBeGreaterThanOrEqual(44);
    if (query === '') await page.getByText("The engine's numbers").click();
    expect(await page.evaluate(awkwardParts), query).toEqual([]);
    expect(await flawsOf(page), query).toEqual([]);
  }
  await open('first=true');
  await page.locator('.strip').waitFor();
  const actions = await page.locator('.coach-actions').boundingBox();
  expect(actions.y + actions.height, "under a first review's strip").toBeLessThanOrEqual(640);
  await open(`ply=${ERROR_PLY}`);
  await click('Live engine');
  for (const part of ['cg-board', '.live-lines:has(.line)', '.coach > .forward']) {
    const { y, height } = await page.locator(part).boundingBox();
    expect([y >= 0, y + height <= 640], `${part} with the engine on`).toEqual([true, true]);
  }
});

test('a deeper analysis still shows as running after a reload', async () => {
  // An engine that never answers keeps the analysis running.
  await openOwnApp({ data: app.data, args: ['--engine', FAKE_ENGINE], env: { FAKE_FAULT: 'silence' } });
  await open();
  await click('Analyse deeper');
  await expect.poll(async () => (await app.get('status')).requested).toEqual([{ id: ids.Rival, effort: 'standard' }]);
  await page.reload();
  expect(await button('Analysing…').isDisabled()).toBe(true);
});
