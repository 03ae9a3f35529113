import { afterAll, expect, test } from 'vitest';
import { launchChromium, openPage, playOnBoard } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { newFile, newFolder, output, serve } from '../support/program.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

async function libraryWith(pgn) {
  const data = newFolder();
  await output(['patterns', newFile('games.pgn', pgn), '--player', 'Me', '--effort', 'quick', '--data', data]);
  return data;
}

test('a card played wrong, then right, is still scheduled after a restart', async () => {
  const data = await libraryWith(pgnOf({ White: 'Me', Black: 'Rival' }, '1. e4 e5 2. Ba6 *'));
  let server = await serve(data);
  const { page, faults } = await openPage(browser);
  await page.goto(`${server.url}train?player=Me`);
  await page.getByText('0 due · 0 scheduled').waitFor();
  await playOnBoard(page, 'd1g4', 'white').then(() => page.getByText(/Not Qg4/).waitFor());
  await page.getByText('Refutation').waitFor();
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByLabel('Type a move').fill('Nf3');
  await page.keyboard.press('Enter');
  await page.getByText('Right: Nf3').waitFor();
  await page.goto('about:blank');
  await server.stop();

  server = await serve(data);
  await page.goto(`${server.url}train?player=Me`);
  await page.getByText('Nothing to practise here').waitFor();
  expect(await page.locator('.lead').textContent()).toMatch(/^0 due · 1 scheduled, the next on/);
  expect(faults).toEqual([]);
  await server.stop();
});

test('a review leads to its own mistakes, and an underpromotion can be played', async () => {
  const FEN = '8/3q1P1k/7p/8/8/6P1/PP6/6K1 w - - 0 1';
  const server = await serve(await libraryWith(pgnOf({ White: 'Me', Black: 'Rival', FEN }, '1. Kh1 *')));
  const { page, faults } = await openPage(browser, { viewport: { width: 360, height: 640 } });
  await page.goto(`${server.url}games?player=Me`);
  await page.getByRole('link', { name: 'Rival' }).click();
  await page.getByRole('link', { name: 'Retry my mistakes' }).click();
  for (const part of ['.question', '.at-board cg-board']) {
    const { y, height } = await page.locator(part).boundingBox();
    expect(y + height, part).toBeLessThanOrEqual(640);
  }
  await page.getByRole('button', { name: 'Hint' }).click();
  await playOnBoard(page, 'f7f8', 'white');
  await page.getByRole('button', { name: 'Knight' }).click();
  await page.getByText('Right: f8=N+').waitFor();
  await page.getByRole('button', { name: 'Next position' }).click();
  await page.getByText('Done: 1 position').waitFor();
  expect(faults).toEqual([]);
  await server.stop();
});
